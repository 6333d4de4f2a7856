import type { ValueOf } from '../../kit/field.ts';
import { defineSettings, type Ruleset } from '../../kit/ruleset.ts';
import { invalid } from '../../words/refusal.ts';
import { type Text, verbatim } from '../../words/text.ts';
import { type Characteristic, holderOf, labelOf } from './characteristics.ts';
import { experienceSettings } from './experience-settings.ts';
import { checkDie, diceOfType, type RollType, rollSettings } from './roll-settings.ts';
import { traitSettings } from './trait-settings.ts';

export const title = verbatim('C-System');

const unchecked = defineSettings('csystem', title, { ...rollSettings, ...traitSettings, ...experienceSettings });
export type Figures = ValueOf<typeof unchecked.field>;

/** The characteristic that fills a place in the formula of health or stun. */
export function inFormula({ characteristics }: Figures, code: Characteristic) {
  const replaced = code === 'constitucion' && characteristics.includes('vitalidad');
  return replaced ? 'vitalidad' : holderOf(characteristics, code);
}

function lacking(key: string, formula: Text, code: Characteristic) {
  const text = {
    es: `${formula.es}: necesita ${labelOf(code).es}, y este juego no la tiene ni tiene otra que la sustituya.`,
    en: `${formula.en}: it needs ${labelOf(code).en}, and this game has neither that nor a substitute.`,
  };
  return invalid('characteristic-needed', text, { path: [key] });
}

function check(figures: Figures) {
  if (figures.die) checkDie(figures.type, figures.die);
  for (const key of ['health', 'stun'] as const) {
    const absent = figures[key].sum.find((code) => !inFormula(figures, code));
    if (absent) throw lacking(key, traitSettings[key].label, absent);
  }
  if (!holderOf(figures.characteristics, figures.initiative)) {
    throw lacking('initiative', traitSettings.initiative.label, figures.initiative);
  }
}

export const settings: typeof unchecked = { ...unchecked, field: { ...unchecked.field, check } };

/** The die of a roll that names none. */
export const usualDie = (figures: Figures, type: RollType) =>
  (type === figures.type ? figures.die : undefined) ?? diceOfType[type][0];

/** How many faces of a die stand for one of the die that it replaces. */
export function scaleOfDie(figures: Figures, type: RollType, die: string): number {
  if (die !== 'd100' || type === '4') return 1;
  return type === '1' && figures.type1D100From === 'd10' ? 10 : 5;
}

/** What a campaign's levels are multiplied by: 5 or 10 on a d100, otherwise 1. */
export function scaleOf(ruleset: Ruleset): number {
  const figures = settings.of(ruleset);
  return scaleOfDie(figures, figures.type, usualDie(figures, figures.type));
}
