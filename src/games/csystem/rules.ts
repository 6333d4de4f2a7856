import type { Rule } from '../../kit/rule.ts';
import { adversaryAward, machineAward } from './awards.ts';
import { budget, scale } from './budget.ts';
import { check } from './check.ts';
import { attack, opposed } from './opposed.ts';
import { characteristicCost, pgCost, powerCost, skillCost } from './prices.ts';

export const rules: readonly Rule[] = [
  check,
  opposed,
  attack,
  budget,
  scale,
  skillCost,
  characteristicCost,
  pgCost,
  powerCost,
  adversaryAward,
  machineAward,
];
