import type { Checked } from './roll.ts';

const OMEN_PRACTICE = 5;

/** A skill's practice points after one roll, and whether they raise it. */
export function afterPractice(before: number, roll: Omit<Checked, 'success'>, price: number, scale: number) {
  const omen = (Number(roll.critical) - Number(roll.fumble)) * OMEN_PRACTICE * scale;
  const points = Math.max(0, before + roll.successes + omen);
  return { points, rises: points >= price && points > before };
}
