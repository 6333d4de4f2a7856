// Times the first sweep in a fresh process.
import { sweep } from '../../dist/lab.js';

const { subject, terms } = JSON.parse(process.argv[2]);
performance.now();
const start = performance.now();
const { rows } = sweep(subject, terms);
console.log(JSON.stringify({ ms: performance.now() - start, cells: rows.filter(({ chance }) => chance).length }));
