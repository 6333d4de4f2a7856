// Times the first answer to one rule's odds in a fresh process.
import * as tirada from '../../dist/index.js';

const { rule, input } = JSON.parse(process.argv[2]);
const found = rule.split('.').reduce((holder, name) => holder[name], tirada);
performance.now();
const start = performance.now();
const { outcomes } = tirada.odds(found, input);
console.log(JSON.stringify({ ms: performance.now() - start, outcomes: outcomes.length }));
