// `tirada/kit`: what a rule or a game of your own is made of.
export type { Contest, Dice, Die, Played, Resolve } from '../dice/dice.ts';
export { findNamed, labelled, type Named } from '../words/names.ts';
export { invalid, overLimit } from '../words/refusal.ts';
export { inBoth, type Text, verbatim } from '../words/text.ts';
export { defineSheet } from './character.ts';
export { type Column, columnsFor, type GameColumns, type List, layOver, type SheetColumns } from './columns.ts';
export {
  choice,
  type Field,
  type Fields,
  flag,
  group,
  integer,
  list,
  map,
  modifier,
  name,
  nameOrNumber,
  optional,
  text,
} from './field.ts';
export type { Game } from './game.ts';
export { defineRule, type Measure, type Names, type Rule, type Ruling, type Tone } from './rule.ts';
export { defineSettings, type Settings } from './ruleset.ts';
export { bothSides, sideOf, type Winner, winnerBy } from './sides.ts';
