// The rules that the library offers under the name of this game.
export { adversaryAward, machineAward } from './awards.ts';
export { budget, scale } from './budget.ts';
export { check } from './check.ts';
export { attack, opposed } from './opposed.ts';
export { characteristicCost, pgCost, powerCost, skillCost } from './prices.ts';
