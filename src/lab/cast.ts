// The lab's questions about a campaign's characters. Terms come from the same actions that would roll them.
import type { Occasion } from '../campaign/ledger.ts';
import { planFor } from '../campaign/perform.ts';
import { ONLY, rulesets } from '../campaign/records.ts';
import { viewOf } from '../campaign/state.ts';
import type { Attempt as ClicheAttempt } from '../games/cliche/attempt.ts';
import { duel } from '../games/cliche/duel.ts';
import { findCliche } from '../games/cliche/sheet.ts';
import type { Attempt } from '../games/csystem/attempt.ts';
import { amountIn, sheet as csystemSheet } from '../games/csystem/sheet.ts';
import type { RollTerms } from '../games/gear/roll.ts';
import { takeUp } from '../games/gear/rolls.ts';
import { games } from '../games/index.ts';
import { winnerMeasure } from '../games/winner.ts';
import { isRoll, type Roll } from '../kit/action.ts';
import { type Character, characters, findCharacter } from '../kit/character.ts';
import { type Field, type Fields, name } from '../kit/field.ts';
import type { Game } from '../kit/game.ts';
import { readFields } from '../kit/read-field.ts';
import { termsOf } from '../kit/results.ts';
import { namesFor, type Rule } from '../kit/rule.ts';
import type { Ruleset } from '../kit/ruleset.ts';
import { sideKey, sides } from '../kit/sides.ts';
import { asNamed, folded } from '../words/names.ts';
import type { Text } from '../words/text.ts';
import { type Forecast, type Forecaster, forecast, oneOfEach } from './forecasts.ts';
import type { Lab } from './subject.ts';
import { axesOf } from './sweep.ts';
import type { Asked } from './typed.ts';

/** A campaign as it stands, and the seat that reads it. */
export type Books = Pick<Occasion, 'catalogue' | 'state' | 'seat'>;

type Input = Record<string, unknown> & { as?: string; vs?: string };

/** The action that rolls a rule from a sheet, if there is one. */
export const rollFor = (id: string): Roll | undefined =>
  games
    .flatMap(({ actions = [] }) => actions)
    .filter(isRoll)
    .find((action) => action.id === id);

function characterField(label: Text, books: Books | undefined): Field {
  const names = books
    ? viewOf(books.state)
        .list(characters)
        .map(({ value }) => value.name)
    : [];
  // One word of a name will do, unless it is all of somebody else's.
  const whole = new Set(names.map(folded));
  const wordsOf = (each: string) => each.split(' ').filter((word) => !whole.has(folded(word)));
  const named = asNamed(names).map((each) => ({ ...each, aliases: wordsOf(each.code) }));
  return name({ label, among: () => named });
}

export const actorField = (books?: Books) => characterField({ es: 'Personaje', en: 'Character' }, books);

/** An action's terms and, in front of them, who makes it: so characters can be swept like any other term. */
const castFields = ({ cast }: Roll, fields: Fields, books?: Books): Fields => ({
  as: actorField(books),
  ...(cast === 'two' && { vs: characterField({ es: 'Contra', en: 'Against' }, books) }),
  ...fields,
});

/** What the action would roll under that ruleset. It refuses as the action would, and writes nothing. */
function prepared({ state, ...books }: Books, { id }: Roll, { as, vs, ...input }: Input, ruleset: Ruleset): unknown {
  const inForce = new Map([[ONLY, { key: ONLY, audience: 'table' as const, value: ruleset }]]);
  const records = new Map(state.records).set(rulesets.name, inForce);
  const occasion = { ...books, state: { ...state, records }, vault: new Map(), act: '', now: new Date().toISOString() };
  return planFor(occasion, { action: id, as, vs, input })?.plan.prepared.terms;
}

interface Reading {
  terms: unknown;
  input: Input;
  first: Character;
  second: Character;
}

/** `second` is `first` again where nobody opposes. */
function read(books: Books, action: Roll, input: Input, ruleset: Ruleset): Reading {
  const terms = prepared(books, action, input, ruleset);
  const find = (typed = input.as) => findCharacter(viewOf(books.state), typed as string);
  return { terms, input, first: find(input.as), second: find(input.vs) };
}

/** In a campaign a duel goes exchange by exchange. These are the terms of all of it, with the vigour that is left. */
function wholeDuel({ terms, input, ...cast }: Reading): Asked {
  const entries = sides.flatMap((side) => {
    const { cliche, die: _, ...attempt } = (terms as Record<typeof side, ClicheAttempt>)[side];
    const [, { vigour }] = findCliche(cast[side], cliche);
    return Object.entries({ ...attempt, vigour }).map(([key, value]) => [sideKey(key, side), value]);
  });
  return { ...Object.fromEntries(entries), die: input.die };
}

/** The flags that a rule takes with `--as`. */
export const fieldsOnSheets = (action: Roll): Fields => castFields(action, action.fields);

function onSheets(rule: Rule, books: Books): Rule {
  const action = rollFor(rule.id);
  if (!action) return rule;
  const terms: Rule['terms'] = (input, ruleset) =>
    rule.id === duel.id
      ? termsOf(duel, wholeDuel(read(books, action, input, ruleset)), ruleset)
      : prepared(books, action, input, ruleset);
  return { ...rule, fields: castFields(action, action.fields, books), terms };
}

/** The games, with each rule that has an action taking that action's terms instead of its own. */
export const gamesOnSheets = (books: Books): Game[] =>
  games.map((game) => ({ ...game, rules: game.rules.map((rule) => onSheets(rule, books)) }));

interface SheetForecast {
  action: string;
  example: string;
  /** The action's terms that matter to the forecast, if not all of them do. */
  keys?: string[];
  /** Any value will do for these. */
  fixed?: Input;
  terms(reading: Reading): Asked;
}

const conditionOf = ({ first, input }: Reading) => takeUp(first, input.item as string).condition;

function ofItem(action: string, keys: ('magazines' | 'wear')[]): SheetForecast {
  const terms = (reading: Reading) => ({
    ...Object.fromEntries(keys.map((key) => [key, conditionOf(reading)[key]])),
    read: (reading.terms as RollTerms).read,
  });
  return {
    action,
    example: '--as Ana --item rifle',
    keys: ['item', 'characteristic', 'skill', 'read'],
    fixed: { difficulty: 0 },
    terms,
  };
}

const sheetForecasts: Record<string, SheetForecast> = {
  duel: { action: duel.id, example: '--as Nik-Ar --cliche Marinero --vs Tormenta --vs-cliche Rayos', terms: wholeDuel },
  shots: ofItem('gear.shot', ['magazines', 'wear']),
  wear: { ...ofItem('gear.check', ['wear']), example: '--as Íñigo --item herramientas' },
  repair: {
    action: 'gear.repair',
    example: '--as Ana --item rifle',
    terms({ terms }) {
      const { rating, modifier, read, wear, item } = terms as RollTerms & { item: object };
      return { rating, modifier, read, ...item, toolWear: wear };
    },
  },
  practice: {
    action: 'csystem.check',
    example: '--as Ana --characteristic DES --skill Pelea --difficulty normal',
    terms({ terms, first, input: { as: _, characteristic: __, skill: ___, ...shared } }) {
      const { rating, source } = terms as Attempt;
      const [{ skills, practice }, skill] = [csystemSheet.of(first), source?.skill as string];
      return { level: amountIn(skills, skill), points: amountIn(practice, skill), rating, ...shared };
    },
  },
};

/** What a forecast takes with `--as`. */
export function sheetForm({ code }: Forecaster, books?: Books) {
  const form = sheetForecasts[code] as SheetForecast;
  const action = rollFor(form.action) as Roll;
  const subject = code === 'practice' ? 'skill' : 'item';
  const own = Object.entries(action.fields)
    .filter(([key]) => form.keys?.includes(key) ?? true)
    .map(([key, field]) => [key, key === subject ? { ...field, optional: false } : field]);
  return { ...form, action, fields: castFields(action, Object.fromEntries(own), books) };
}

/** A forecast from where a sheet stands now. Its heading has what was asked, then the figures that were read. */
export function forecastOnSheets(forecaster: Forecaster, asked: Asked, books: Books, lab: Lab): Forecast {
  const { action, fields, fixed, terms } = sheetForm(forecaster, books);
  const axes = axesOf(fields, asked, lab.ruleset);
  const reading = read(books, action, { ...readFields(fields, oneOfEach(axes)), ...fixed }, lab.ruleset);
  const unusual = Object.entries(terms(reading)).filter(([key, value]) => value !== forecaster.fields[key]?.default);
  const foreseen = forecast(forecaster, Object.fromEntries(unusual), lab);
  const named = winnerMeasure.naming?.(namesFor(reading.first, reading.second)).bands;
  return {
    ...foreseen,
    axes: [...axes.filter(({ key }) => !Object.hasOwn(forecaster.fields, key)), ...foreseen.axes],
    endings: Object.fromEntries(Object.entries(foreseen.endings).map(([key, label]) => [key, named?.[key] ?? label])),
  };
}
