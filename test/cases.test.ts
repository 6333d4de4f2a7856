import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fractionText } from '../src/odds/fraction.ts';
import { tirada } from './support/cli.ts';

// Worked examples from the rule texts, and exact odds that were computed independently.
const casesIn = (file) =>
  readFileSync(new URL(`cases/${file}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map((wanted) => [wanted.run.join(' ').slice(0, 120), wanted]);

function expectOdds({ outcomes, denominator }, { where, chance, mean, totals = {} }) {
  const weigh = (factor) =>
    fractionText(
      outcomes.reduce((sum, { outcome, ways }) => sum + BigInt(factor(outcome)) * BigInt(ways), 0n),
      BigInt(denominator),
    );
  const chanceOf = (fields) =>
    weigh((outcome) => Object.entries(fields).every(([key, value]) => outcome[key] === value));
  expect(weigh(() => 1)).toBe('1');
  if (where) expect(chanceOf(where)).toBe(chance);
  else expect(weigh(({ total }) => total)).toBe(mean);
  for (const [total, wanted] of Object.entries(totals)) expect(chanceOf({ total: Number(total) })).toBe(wanted);
}

describe.each(['rules.jsonl', 'notation.jsonl'])('%s', (file) => {
  test.each(casesIn(file))('%s', async (_, wanted) => {
    const { status, json } = await tirada([...wanted.run, '--json']);
    expect(status).toBe(wanted.refuse ? 2 : 0);
    if (wanted.refuse) expect(json.error).toMatchObject({ kind: wanted.refuse, message: expect.stringMatching(/\S/) });
    else if (wanted.expect) expect(json.outcome).toMatchObject(wanted.expect);
    else expectOdds(json, wanted);

    for (const language of ['es', 'en']) {
      const { status: again, out, err } = await tirada([...wanted.run, '--lang', language]);
      expect(again).toBe(status);
      expect(wanted.refuse ? out : err).toBe('');
      expect(wanted.refuse ? err : out).toMatch(wanted.refuse ? /^tirada: .+\n$/ : /\S/);
      expect(out + err).not.toMatch(/undefined|NaN|\[object/);
    }
  });
});
