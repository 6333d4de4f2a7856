import { Command as Parser } from 'commander';
import { type Fields, hyphenated } from '../kit/field.ts';
import { findNamed, matches } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import { verbatim } from '../words/text.ts';

const FLAG = /^(--\p{L}[^=]*)(=.*)?$/su;
const shortFlags = new Map([
  ['-h', '--help'],
  ['-v', '--version'],
  ['-V', '--version'],
]);

export const flagOf = (key: string) => `--${hyphenated(key)}`;

/** A label as flags: "Puntuación (rival)" is `--vs-puntuación` and `--puntuación-rival`. */
function spellingsOf(label: string): string[] {
  const words = label.toLowerCase();
  const [, own] = /^(.+) \((?:rival|opponent)\)$/.exec(words) ?? [];
  const spellings = own ? [`vs ${own}`, words.replace(/[()]/g, '')] : [words];
  return spellings
    .flatMap((each) => [each, each.replace(/(?<=arm|vig)our/, 'or'), each.replace(/^(vs.)?weapon$/, '$1item')])
    .map((each) => `--${each.replaceAll(' ', '-')}`);
}

/** Each field's flag, which also answers to the field's label. A switch has a `--no-` form too. */
const flagsOf = (fields: Fields) =>
  Object.entries(fields).flatMap(([key, { kind, label }]) => {
    const code = flagOf(key);
    const aliases = [label.es, label.en, code.slice(2)].flatMap(spellingsOf);
    const flag = { code, label: verbatim(code), aliases, key, implied: kind === 'flag' ? '=true' : '' };
    if (kind !== 'flag') return [flag];
    const negated = `--no-${hyphenated(key)}`;
    return [flag, { code: negated, label: verbatim(negated), aliases: [], key, implied: '=false' }];
  });

/** A command line, taken apart by one command's fields. */
export interface Scanned {
  /** In order. A flag with nothing after it has no value. */
  given: { key: string; value: string | undefined }[];
  words: string[];
  /** How many of the words come before anything that might be another command's flag. */
  leading: number;
  unknown: string[];
}

/** It never refuses, so that the language and `--json` are known by the time that anything does. */
export function scan(fields: Fields, args: readonly string[]): Scanned {
  const flags = flagsOf(fields);
  const byCode = flags.map((flag) => ({ ...flag, aliases: [] }));
  function respelled(arg: string, at: number) {
    const [, name, value] = FLAG.exec(shortFlags.get(arg) ?? arg) ?? [];
    if (!name) return arg;
    const found = matches(name, byCode);
    const [flag, other] = found.length > 0 ? found : matches(name, flags);
    if (!flag || other || (value && flag.implied === '=false')) return arg;
    // The lab's switches take `no,yes` too, so they imply a value only when none follows.
    const bare = (fields[flag.key] as { switchable?: boolean }).switchable && (args[at + 1] ?? '--').startsWith('--');
    return flagOf(flag.key) + (value ?? (bare ? '=yes' : flag.implied));
  }

  const given: Scanned['given'] = [];
  const parser = new Parser();
  for (const key of Object.keys(fields)) {
    parser.option(`${flagOf(key)} <value>`, '', (value: string) => {
      given.push({ key, value: value === '--' || FLAG.test(value) ? undefined : value });
    });
  }
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  // The closing mark also stands in for a last flag's missing value.
  const { operands, unknown: rest } = parser.parseOptions([...args.slice(0, end).map(respelled), '--']);
  // Commander sets aside whatever starts with a minus, such as -1d4, and all that follows it.
  const words = [...operands, ...rest.filter((arg) => arg !== '--' && !FLAG.test(arg)), ...args.slice(end + 1)];
  return { given, words, leading: operands.length, unknown: rest.flatMap((arg) => FLAG.exec(arg)?.[1] ?? []) };
}

/** The typed flags by key. Nothing is dropped: an unknown, repeated or empty flag is refused. */
export function typedFlags(fields: Fields, { given, unknown: [stranger] }: Scanned): Record<string, string> {
  if (stranger !== undefined) {
    const flags = flagsOf(fields).filter(
      ({ key, implied }) =>
        !('isRefused' in (fields[key] as object)) && (implied !== '=false' || /^--no-/i.test(stranger)),
    );
    // The only known flag that is set aside is a `--no-` one with a value.
    const { code } = findNamed(stranger, flags, { es: 'Opción', en: 'Option' });
    throw invalid('bad-value', { es: `${code} no lleva valor.`, en: `${code} takes no value.` });
  }
  const typed: Record<string, string> = {};
  for (const { key, value } of given) {
    const flag = flagOf(key);
    if (value === undefined) {
      throw invalid('missing-value', { es: `Falta el valor de ${flag}.`, en: `${flag} needs a value.` });
    }
    if (Object.hasOwn(typed, key)) {
      throw invalid('repeated-flag', { es: `${flag} aparece dos veces.`, en: `${flag} is given twice.` });
    }
    typed[key] = value;
  }
  return typed;
}
