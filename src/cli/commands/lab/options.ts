import { rulesetIn } from '../../../campaign/state.ts';
import { games } from '../../../games/index.ts';
import { type Field, type Fields, flag, optional, text } from '../../../kit/field.ts';
import type { Rule } from '../../../kit/rule.ts';
import { defaultRuleset } from '../../../kit/ruleset.ts';
import { actorField, type Books, fieldsOnSheets, gamesOnSheets, rollFor } from '../../../lab/cast.ts';
import { isSweepable, namesOf, stepsOf } from '../../../lab/spans.ts';
import { type Lab, labOf, namedGames, namedRules } from '../../../lab/subject.ts';
import { dialects } from '../../../notation/syntax.ts';
import type { Exhibit } from '../../../render/lab/exhibit.ts';
import { exhibitLines } from '../../../render/lab/lines.ts';
import type { Readout } from '../../../render/odds-table.ts';
import { inBoth, type Text, verbatim } from '../../../words/text.ts';
import { type Call, type Command, type Entry, type Menu, type Reply, shownAs } from '../../command.ts';
import { checkFlags, diceFields, oddsFields } from '../../dice-options.ts';
import { eitherForm } from '../../either-form.ts';
import type { Globals } from '../../globals.ts';
import { loadRuleset } from '../../ruleset-option.ts';
import { withProgress } from '../../terminal.ts';

export const option = (placeholder: Text, label: Text, help: Text) =>
  shownAs(placeholder, optional(text({ label, help })));

export const termsPlaceholder = { es: 'NOMBRE=VALORES,…', en: 'NAME=VALUES,…' };

export const measureFields = {
  measure: option(
    { es: 'NOMBRE', en: 'NAME' },
    { es: 'Medida', en: 'Measure' },
    {
      es: 'Qué leer en vez del éxito: un resultado (critical), una media (damage) o un umbral ("damage>=5").',
      en: 'What to read instead of success: a result (critical), a mean (damage) or a threshold ("damage>=5").',
    },
  ),
};

export const documentFields = {
  csv: oddsFields.csv,
  svg: flag({
    label: verbatim('SVG'),
    help: {
      es: 'Escribe el gráfico como imagen: --svg > grafico.svg.',
      en: 'Write the chart as an image: --svg > chart.svg.',
    },
  }),
};

export const heatFields = {
  heat: flag({
    label: { es: 'Mapa de calor', en: 'Heat map' },
    help: { es: 'También con --svg.', en: 'With --svg too.' },
  }),
};

export const simulationFields = { simulate: oddsFields.simulate, seed: diceFields.seed };

/** A rule's field as a flag that takes ranges and lists. The lab reads and checks what is typed. */
function ranged(field: Field): Field {
  const names = namesOf(field, defaultRuleset);
  const listed = inBoth((language) =>
    names.map(({ code, label }) => (code.length <= 2 ? code : label[language])).join(', '),
  );
  const help = inBoth((language) =>
    [field.help?.[language], names.length > 0 && `${{ es: 'Valores', en: 'Values' }[language]}: ${listed[language]}.`]
      .filter(Boolean)
      .join(' '),
  );
  const placeholder =
    field.kind === 'integer'
      ? verbatim('N..M')
      : field.kind === 'flag'
        ? { es: 'SÍ,NO', en: 'YES,NO' }
        : verbatim('A,B,…');
  const loose = optional(text({ label: field.label, help, maxLength: 100_000 }));
  const shown = shownAs(isSweepable(field) ? placeholder : { es: 'TEXTO', en: 'TEXT' }, loose);
  return Object.assign(shown, { side: field.side, switchable: field.kind === 'flag' }) as Field;
}

export const rangedFields = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, ranged(field)]));

/** The flags that are among these terms, in the order typed, after `--as`. */
export const termsIn = ({ typed, globals: { as } }: Pick<Call, 'typed' | 'globals'>, fields: Fields) =>
  Object.fromEntries(Object.entries({ ...(as && { as }), ...typed }).filter(([key]) => Object.hasOwn(fields, key)));

/** `--as` is every command's flag already. */
export const flagsAmong = ({ as: _, ...fields }: Fields): Fields => fields;

/**
 * The games and their rules as a menu, then a word for expressions. Without a rule, `command` is for those.
 * `asking` completes an action's example.
 */
export function subjectMenu(
  summary: Text,
  command: (rule?: Rule) => Command,
  { fits = (_: Rule): boolean => true, asking = (example: Text) => example } = {},
): Menu {
  function load(rule: Rule, globals: Globals) {
    const action = rollFor(rule.id);
    if (!action) return command(rule);
    const acting = { ...command({ ...rule, fields: fieldsOnSheets(action) }), examples: [asking(action.example)] };
    return eitherForm(command(rule), acting, globals.as !== undefined, globals);
  }
  const gameEntries = namedGames(games).map(({ game, ...named }): Entry => {
    const entries = namedRules(game).flatMap(({ rule, ...name }): Entry[] =>
      fits(rule) ? [{ ...name, load: (globals) => load(rule, globals) }] : [],
    );
    return { ...named, load: () => ({ summary: game.summary, entries }) };
  });
  const expression = {
    code: 'expression',
    label: { es: 'expresión', en: 'expression' },
    aliases: ['dice', 'dados'],
    load: () => command(),
  };
  return {
    summary,
    forDice: expression.code,
    entries: [...gameEntries.slice(0, 1), expression, ...gameEntries.slice(1)],
  };
}

type Shared = Partial<Pick<Lab, 'dialect' | 'seed'>> & {
  ruleset?: string;
  simulate?: number;
  csv?: boolean;
  svg?: boolean;
  heat?: boolean;
};

const outputs = ['json', 'csv', 'svg', 'yaml'];

export type OpenLab = Lab & { books?: Books };

async function campaignOf(call: Call) {
  const { catalogue, readerOf, withCampaign } = await import('../../campaigns.ts');
  return withCampaign(call, (campaign) => ({
    books: { catalogue, state: campaign.state, seat: readerOf(campaign, {}) },
    ruleset: rulesetIn(campaign.state),
    dialect: dialects.find((dialect) => dialect === campaign.settings.dialect),
  }));
}

/** The lab that the flags describe. With `--campaign` or `--as`, its ruleset is the one that `--ruleset` changes. */
export async function openLab(call: Call<Shared>): Promise<OpenLab> {
  const { input, globals } = call;
  const apart = outputs.flatMap((one, at) => outputs.slice(at + 1).map((other) => [one, other] as const));
  checkFlags({ ...input, ...globals }, { apart: [...apart, ['heat', 'csv'], ['heat', 'json']] });
  const campaign = (globals.as ?? globals.campaign) === undefined ? undefined : await campaignOf(call);
  const books = globals.as === undefined ? undefined : campaign?.books;
  // Also where no sheet is read, and `--as` only lends its campaign's ruleset.
  if (books) stepsOf(actorField(books), globals.as, defaultRuleset);
  const lab = labOf({
    games: books && gamesOnSheets(books),
    ruleset: await loadRuleset(input.ruleset, campaign?.ruleset),
    dialect: input.dialect ?? campaign?.dialect,
    samples: input.simulate,
    seed: input.seed,
  });
  return { ...lab, books };
}

/** Does the work, with its progress on a terminal. */
export const inLab = <Result>(call: Call<Shared>, lab: Lab, work: (lab: Lab) => Result) =>
  withProgress(call, (onProgress) => work({ ...lab, onProgress }));

/** A terminal has room for fewer rows than a chart has for points. */
export const placesFor = ({ svg }: Shared) => (svg ? undefined : 30);

/** A result as JSON, or shown in the form that the flags ask for. */
export async function labReply(
  { input, language, terminal }: Call<Shared>,
  json: () => unknown,
  exhibit: () => Exhibit,
): Promise<Reply> {
  const csv = input.csv ? await import('../../../render/lab/csv.ts') : undefined;
  const svg = input.svg ? await import('../../../render/lab/drawing.ts') : undefined;
  function shown() {
    const made = exhibit();
    return (
      csv?.exhibitCsv(made, language) ??
      svg?.exhibitSvg(made, language) ??
      exhibitLines(made, { width: terminal.stdout.columns || undefined, asHeat: input.heat })
    );
  }
  return { json, text: shown };
}

export const readoutFields = {
  atLeast: flag({
    label: { es: 'Al menos', en: 'At least' },
    help: { es: 'La probabilidad de cada cifra o más.', en: 'The chance of each number or more.' },
  }),
  atMost: flag({
    label: { es: 'Como mucho', en: 'At most' },
    help: { es: 'La de cada cifra o menos.', en: 'That of each number or less.' },
  }),
};

export function readoutIn(input: { atLeast: boolean; atMost: boolean }): Readout {
  checkFlags(input, { apart: [['atLeast', 'atMost']] });
  return input.atLeast ? 'atLeast' : input.atMost ? 'atMost' : 'exactly';
}
