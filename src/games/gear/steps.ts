import type { Repaired, Used } from './rules.ts';
import { isBroken } from './wear.ts';

/** All that rolls can change about an item. Campaigns keep it on the sheet; forecasts step through it. */
export interface Condition {
  wear: number;
  floor: number;
  magazines: number;
}

export const canFire = ({ wear, magazines }: Condition) => !isBroken(wear) && magazines > 0;

export const canRepair = ({ wear, floor }: Condition) => !isBroken(wear) && wear < floor;

/** After a check or a shot made with the item. */
export const afterUse = (
  before: Condition,
  { wear, magazineSpent }: Pick<Used, 'wear' | 'magazineSpent'>,
): Condition => ({
  wear: wear ?? before.wear,
  floor: before.floor,
  magazines: before.magazines - (magazineSpent ? 1 : 0),
});

export const afterRepair = (
  { magazines }: Condition,
  { wear, floor }: Pick<Repaired, 'wear' | 'floor'>,
): Condition => ({
  wear,
  floor,
  magazines,
});
