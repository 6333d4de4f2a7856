import { distance } from 'fastest-levenshtein';
import { ambiguous, invalid } from './refusal.ts';
import { inBoth, quoted, type Text, verbatim } from './text.ts';

/** Something that people pick by typing its code, its label in either language, or an alias. */
export interface Named {
  code: string;
  label: Text;
  aliases?: readonly string[];
}

/** The same few names are compared on every action, and Unicode normalisation is slow. */
function remembered(change: (name: string) => string) {
  const known = new Map<string, string>();
  return (name: string) => {
    let changed = known.get(name);
    if (changed === undefined) {
      changed = change(name);
      if (known.size >= 10_000) known.clear();
      if (name.length <= 100) known.set(name, changed);
    }
    return changed;
  };
}

/** What is left of a name without its case, accents, spaces and hyphens. */
export const folded = remembered((name) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\s_\-‐–]/gu, ''),
);

/** Users' own names (skills, items, characters) as things to pick from. */
export const asNamed = (names: Iterable<string>): Named[] =>
  Array.from(names, (name) => ({ code: name, label: verbatim(name) }));

/** Codes with their labels as things to pick from. */
export const labelled = <Code extends string>(labels: Readonly<Record<Code, Text>>) =>
  (Object.keys(labels) as Code[]).map((code) => ({ code, label: labels[code] }));

const spellings = ({ code, label, aliases = [] }: Named) => [code, label.es, label.en, ...aliases];

// From strict to loose, so that "Peña" finds Peña rather than Pena.
const likenesses = [(name: string) => name, remembered((name) => name.normalize('NFC').trim().toLowerCase()), folded];

/** The candidates that match best: none, one, or several that cannot be told apart. */
export function matches<Item extends Named>(typed: string, candidates: readonly Item[]): Item[] {
  const coded = candidates.filter(({ code }) => code === typed);
  if (coded.length > 0) return coded;
  for (const likeness of likenesses) {
    const wanted = likeness(typed);
    const found = candidates.filter((item) => spellings(item).some((name) => likeness(name) === wanted));
    if (found.length > 0) return found;
  }
  return [];
}

function nearMiss(typed: string, candidates: readonly Named[]): string | undefined {
  const wanted = folded(typed);
  let best: string | undefined;
  let least = Math.min(3, Math.ceil(wanted.length / 3)) + 1;
  for (const name of candidates.flatMap(spellings)) {
    const gap = wanted.length >= 3 && folded(name).startsWith(wanted) ? 1 : distance(wanted, folded(name));
    if (gap < least) [best, least] = [name, gap];
  }
  return best;
}

function hint(suggestion: string | undefined, candidates: readonly Named[]): Text {
  if (suggestion)
    return { es: ` ¿Querías decir ${quoted(suggestion).es}?`, en: ` Did you mean ${quoted(suggestion).en}?` };
  if (candidates.length === 0) return { es: ' No hay nada que elegir.', en: ' There is nothing to choose from.' };
  const list = inBoth((language) => {
    const labels = candidates.slice(0, 12).map(({ label }) => label[language]);
    return labels.join(', ') + (candidates.length > 12 ? '…' : '.');
  });
  return { es: ` Elige entre: ${list.es}`, en: ` Choose from: ${list.en}` };
}

/** The one candidate that was meant. `what` heads the refusal: "Skill", "Ana's items". */
export function findNamed<Item extends Named>(typed: string, candidates: readonly Item[], what: Text): Item {
  const [found, ...others] = matches(typed, candidates);
  if (found && others.length === 0) return found;
  const { es, en } = quoted(typed);
  if (found) {
    const rewrites = [found, ...others].map(({ code }) => code);
    const text = {
      es: `${what.es}: ${es} puede ser ${rewrites.join(' o ')}.`,
      en: `${what.en}: ${en} could be ${rewrites.join(' or ')}.`,
    };
    throw ambiguous('ambiguous-name', text, { rewrites });
  }
  const suggestion = nearMiss(typed, candidates);
  const help = hint(suggestion, candidates);
  const text = { es: `${what.es}: no encuentro ${es}.${help.es}`, en: `${what.en}: ${en} was not found.${help.en}` };
  throw invalid('unknown-name', text, suggestion ? { rewrites: [suggestion] } : {});
}

/** The entry of a table keyed by users' names, with its name as it is stored. */
export function findEntry<Value>(typed: string, table: Readonly<Record<string, Value>>, what: Text): [string, Value] {
  const { code } = findNamed(typed, asNamed(Object.keys(table)), what);
  return [code, table[code] as Value];
}

/** The stored spelling of a name, if the table has it. */
export const storedName = (typed: string, table: object): string | undefined =>
  matches(typed, asNamed(Object.keys(table)))[0]?.code;
