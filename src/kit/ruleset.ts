import { findNamed } from '../words/names.ts';
import { joined, type Text, verbatim } from '../words/text.ts';
import { type Field, type Fields, group, list, name, type Provenance, type Values } from './field.ts';
import { sameJson, valueAt } from './json.ts';
import { membersOf, readField, within } from './read-field.ts';

/** Every game's tables and options, under the game's name. A game that is left out has its defaults. */
export interface Ruleset {
  /** Stand-ins that the group has made its own, as paths: `csystem.type3Dice`, or all of `csystem`. */
  readonly adopted: readonly string[];
  readonly [game: string]: unknown;
}

export const defaultRuleset: Ruleset = { adopted: [] };

/** One game's part of a ruleset. */
export interface Settings<Figures = unknown> {
  game: string;
  field: Field<Figures>;
  of(ruleset: Ruleset): Figures;
}

/** Each field needs a default and a provenance; its `help` gives the reason, and heads it in the printed ruleset. */
export function defineSettings<Described extends Fields>(
  game: string,
  label: Text,
  fields: Described,
): Settings<Values<Described>> {
  const field = group(fields, { label });
  const known = new WeakMap<Ruleset, Values<Described>>();
  // Read again, so that a ruleset stored before an option existed has that option's default.
  function of(ruleset: Ruleset) {
    const figures = known.get(ruleset) ?? readField(field, ruleset[game]);
    known.set(ruleset, figures);
    return figures;
  }
  return { game, field, of };
}

type Ruled = readonly { settings: Settings }[];

const adoptedLabel = { es: 'Sustitutos adoptados', en: 'Adopted stand-ins' };

/** The whole ruleset as one field. */
export const rulesetField = (games: Ruled): Field =>
  group(
    {
      ...Object.fromEntries(games.map(({ settings }) => [settings.game, settings.field])),
      adopted: list(name({ label: adoptedLabel }), {
        label: adoptedLabel,
        default: [],
        help: {
          es: 'Valores provisionales de Tirada que el grupo da por buenos, como csystem.type3Dice. Dejan de avisarse.',
          en: "Tirada's stand-ins that the group takes as its own, such as csystem.type3Dice. Results stop naming them.",
        },
      }),
    },
    { label: { es: 'Reglamento', en: 'Ruleset' } },
  ) as Field;

/** The fields along a path, outermost first. */
function fieldsAlong(games: Ruled, path: string) {
  let field = rulesetField(games);
  return path.split('.').map((step) => {
    const member = findNamed(step, membersOf(field.kind === 'group' ? field.fields : {}), field.label);
    field = member.field;
    return member;
  });
}

/** A valid ruleset from overrides of any part of `base`. What `base` had adopted stays adopted. */
export function readRuleset(games: Ruled, overrides: unknown, base?: Ruleset): Ruleset {
  const ruleset = readField(rulesetField(games), overrides ?? {}, base) as Ruleset;
  const spelled = (path: string) =>
    fieldsAlong(games, path)
      .map(({ code }) => code)
      .join('.');
  const adopted = ruleset.adopted.map((path, index) => within('adopted', () => within(index, () => spelled(path))));
  return { ...ruleset, adopted: [...new Set([...(base?.adopted ?? []), ...adopted])] };
}

export interface StandIn {
  path: string;
  label: Text;
}

/** The short line that goes with any result that used stand-ins. */
export function standInLine(standIns: readonly StandIn[]): Text | undefined {
  if (standIns.length === 0) return undefined;
  // Several cells of one table share its label.
  const labels = new Map(standIns.map(({ label }) => [label.en, label]));
  const { es, en } = joined([...labels.values()], '; ');
  return {
    es: `Usa valores provisionales de Tirada, no del juego: ${es}.`,
    en: `Uses Tirada's stand-ins, not the game's own figures: ${en}.`,
  };
}

/** A stand-in that is one value but can be replaced piece by piece, with the test of whether any of ours is left. */
export const standsInWhile = <Value>(field: Field<Value>, standsIn: (value: Value) => boolean): Field<Value> =>
  Object.assign({ standsIn }, field);

type Setting = Field & { standsIn?(value: unknown): boolean };

/** The figure at `path`, if it is still a stand-in of ours that the group has neither replaced nor adopted. */
export function standInAt(games: Ruled, ruleset: Ruleset, path: string): StandIn | undefined {
  if (ruleset.adopted.some((adopted) => `${path}.`.startsWith(`${adopted}.`))) return undefined;
  const [game, ...steps] = path.split('.');
  const settings = games.find((each) => each.settings.game === game)?.settings;
  if (!settings) return undefined;
  const { provenance, label, field } = describeSetting(settings, steps);
  const value = valueAt(settings.of(ruleset), steps);
  const ours = field?.standsIn?.(value) ?? sameJson(value, valueAt(settings.of(defaultRuleset), steps));
  return ours && provenance === 'house' ? { path, label } : undefined;
}

/** A figure's field and provenance, and the label of the table or option that holds it. */
export function describeSetting(
  settings: Settings,
  steps: readonly string[],
): { provenance: Provenance; label: Text; field?: Setting } {
  let field: Field | undefined = settings.field;
  let provenance: Provenance = 'text';
  let label: Text | undefined;
  for (const step of steps) {
    field = field?.kind === 'group' ? field.fields[step] : undefined;
    provenance = field?.provenance ?? provenance;
    label ??= field?.label;
  }
  return { provenance, label: label ?? verbatim(steps.join('.')), field };
}
