import { Document, isCollection, isScalar, type Node, Pair, Scalar, visit, YAMLMap } from 'yaml';
import { folded } from '../words/names.ts';
import type { Language } from '../words/text.ts';
import type { Field, Provenance } from './field.ts';
import { own, sameJson } from './json.ts';
import { type Origin, origins } from './provenance.ts';
import { defaultRuleset, type Ruleset, rulesetField, type Settings } from './ruleset.ts';

/** A table, option or cell, with its value in force and the one that Tirada comes with. */
interface Setting {
  path: string[];
  field: Field;
  provenance: Provenance;
  value: unknown;
  original: unknown;
}

function partsOf({ path, field, provenance, value, original }: Setting): Setting[] {
  if (field.kind !== 'group' || value === undefined) return [];
  return Object.entries(field.fields).map(([key, member]) => ({
    path: [...path, key],
    field: member,
    provenance: member.provenance ?? provenance,
    value: own(value, key),
    original: own(original, key),
  }));
}

/** One origin, or none if its cells differ. */
function originOf(setting: Setting, adopted: readonly string[]): Origin | undefined {
  const parts = new Set(partsOf(setting).map((part) => originOf(part, adopted)));
  if (parts.size > 0) return parts.size === 1 ? [...parts][0] : undefined;
  if (!sameJson(setting.value, setting.original)) return 'changed';
  const taken = adopted.some((path) => `${setting.path.join('.')}.`.startsWith(`${path}.`));
  return taken && setting.provenance === 'house' ? 'adopted' : setting.provenance;
}

const comment = (paragraphs: readonly (string | undefined)[]) =>
  paragraphs
    .flatMap((words) => words?.match(/\S.{0,92}(?=\s|$)|\S+/g) ?? [])
    .map((line) => ` ${line}`)
    .join('\n');

function choicesOf(field: Field, language: Language): string | undefined {
  const picked = field.kind === 'list' ? field.item : field;
  if (picked.kind !== 'choice') return undefined;
  const choices = picked.choices.map(({ code, label }) =>
    folded(code) === folded(label[language]) ? code : `${code} (${label[language]})`,
  );
  return `${{ es: 'Valores', en: 'Values' }[language]}: ${choices.join(', ')}.`;
}

const heading = {
  es: 'Reglamento de Tirada. Guárdalo, cambia lo que quieras y cárgalo en «Tablas y opciones» o con --ruleset ARCHIVO. Lo que borres conserva su valor de serie. Entre corchetes va el origen de cada dato:',
  en: "Tirada's ruleset. Save it, change what you like and load it under “Tables and options” or with --ruleset FILE. Whatever you delete keeps its default. Square brackets say where each figure comes from:",
};

/** A ruleset with the defaults of these games written out. */
export const valuesInForce = (games: readonly { settings: Settings }[], ruleset: Ruleset): Ruleset => ({
  ...Object.fromEntries(games.map(({ settings }) => [settings.game, settings.of(ruleset)])),
  adopted: ruleset.adopted,
});

/** The games' tables and options in force, as commented YAML that reads back to the same ruleset. */
export function rulesetYaml(games: readonly { settings: Settings }[], ruleset: Ruleset, language: Language): string {
  const document = new Document<Node, false>(null);

  function plainNode(value: unknown) {
    const node = document.createNode(value ?? null, { aliasDuplicateObjects: false });
    // A row of a table reads best on one line.
    visit(node, (_, inner) => {
      if (!isCollection(inner)) return;
      inner.flow = inner.items.every((item) => isScalar(item instanceof Pair ? item.value : item));
    });
    return node;
  }

  function pairOf(setting: Setting, tagged: boolean): Pair {
    const { path, field } = setting;
    const origin = tagged ? originOf(setting, ruleset.adopted) : undefined;
    const isGame = path.length === 1;
    const parts = partsOf(setting);
    const map = new YAMLMap();
    map.items = parts.map((part) => pairOf(part, tagged && (isGame || !origin)));
    const node = parts.length > 0 ? map : plainNode(setting.value);
    const key = new Scalar(path.at(-1));
    const title = field.label[language] + (origin && !isGame ? ` [${origins[origin].tag[language]}]` : '');
    const notes = [field.help?.[language], choicesOf(field, language)];
    if (path.length > 2 && isScalar(node) && !notes.some(Boolean)) node.comment = ` ${title}`;
    else key.commentBefore = comment([title, ...notes]);
    key.spaceBefore = path.length <= 2;
    return new Pair(key, node);
  }

  const [value, original] = [valuesInForce(games, ruleset), valuesInForce(games, defaultRuleset)];
  const whole = new YAMLMap();
  const settings = partsOf({ path: [], field: rulesetField(games), provenance: 'text', value, original });
  whole.items = settings.map((setting) => pairOf(setting, true));
  document.contents = whole;
  const legend = Object.values(origins).map(({ tag, meaning }) => `[${tag[language]}] ${meaning[language]}`);
  document.commentBefore = comment([heading[language], ...legend]);
  return document.toString({ lineWidth: 100, nullStr: '~' }).replace(/(?<=:\n)\s*\n(?= +#)|(?<=\n\n)\n(?=#)/g, '');
}
