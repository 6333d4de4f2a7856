import type { Roll } from '../../kit/action.ts';
import { odds } from '../../notation/odds.ts';
import { roll } from './roll.ts';

/** Apart from `roll`, since the kernels weigh as much as the parser and a seat needs none to roll or to check. */
export const rollWithOdds: Roll = {
  ...roll,
  rule: { ...roll.rule, odds: (terms) => odds((terms as { reading: string }).reading) },
};
