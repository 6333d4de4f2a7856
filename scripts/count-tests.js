// node count-tests.js <vitest's JSON report> <its exit status>
// Prints how many tests passed, then a line for each thing that did not: a skipped test is one of those.
import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';

const [report, status] = process.argv.slice(2);
const files = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')).testResults : [];

let passed = 0;
const failures = [];
for (const file of files) {
  const name = relative('.', file.name);
  const others = file.assertionResults.filter((test) => test.status !== 'passed');
  passed += file.assertionResults.length - others.length;
  for (const test of others) failures.push(`${name} > ${test.fullName} (${test.status})`);
  if (file.status === 'failed' && others.length === 0) failures.push(`${name} (failed outside its tests)`);
}
// A failed build, a crash or an unhandled error is in no test's result.
if (failures.length === 0 && status !== '0') failures.push(`the command ended with status ${status}`);
if (failures.length === 0 && passed === 0) failures.push('no test ran');

console.log([passed, ...failures.map((failure) => failure.replace(/\s+/g, ' '))].join('\n'));
