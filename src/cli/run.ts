import manifest from '../../package.json' with { type: 'json' };
import type { Fields } from '../kit/field.ts';
import { readFields } from '../kit/read-field.ts';
import { reworded } from '../kit/reword.ts';
import { harmless, jsonText, styled } from '../render/lines.ts';
import { findNamed, matches } from '../words/names.ts';
import { invalid, Refusal } from '../words/refusal.ts';
import { type Language, quoted, verbatim } from '../words/text.ts';
import { type Command, type Entry, entriesOf, isMenu, type Menu, type Reply } from './command.ts';
import { diceFields } from './dice-options.ts';
import { flagOf, type Scanned, scan, typedFlags } from './flags.ts';
import { type Globals, globalFields, systemLanguage } from './globals.ts';
import { mainMenu } from './menu.ts';
import { rulesetFields } from './ruleset-option.ts';
import { print, type Terminal } from './terminal.ts';

/** Flags that may come before the command's name. One that the command turns out not to take is still refused. */
const leadingFields = { ...globalFields, ...diceFields, ...rulesetFields };

const HOLDS_DICE = /@|\dd|(?<!\p{L})d[\d%({]/iu;

/** A refusal lists the words to type, rather than the titles. */
const byCode = (entry: Entry): Entry => ({
  ...entry,
  label: verbatim(entry.code),
  aliases: [entry.label.es, entry.label.en, ...(entry.aliases ?? [])],
});

/** Follows the line's first words down the menus. `used` is how many of them that took. */
async function route(words: readonly string[], globals: Globals) {
  let target: Command | Menu = mainMenu;
  const path: string[] = [];
  let used = 0;
  for (const typed of words) {
    if (!isMenu(target)) break;
    const implied: string | undefined = HOLDS_DICE.test(typed) ? target.forDice : undefined;
    const word = implied ?? typed;
    if (!implied) used += 1;
    const what = path.length === 0 ? { es: 'Orden', en: 'Command' } : verbatim(path.join(' '));
    const entry: Entry =
      target.entries.find(({ code }) => code === word) ?? findNamed(word, (await entriesOf(target)).map(byCode), what);
    path.push(entry.code);
    target = await entry.load(globals);
  }
  return { target, path, used };
}

function checkWords({ words: wanted }: Command, words: readonly string[], path: readonly string[]) {
  const extra = words[wanted?.most ?? 0];
  const help = `tirada ${path.join(' ')} --help`;
  if (extra !== undefined) {
    const { es, en } = quoted(extra);
    throw invalid('stray-argument', {
      es: `Sobra ${es}. Si es parte de un valor con espacios, ponlo entre comillas. Ayuda: ${help}`,
      en: `${en} is left over. If it is part of a value with spaces, put that in quotes. See ${help}`,
    });
  }
  if (!wanted || words.length >= wanted.least) return;
  throw invalid('missing-argument', {
    es: `Falta <${wanted.label.es}>. Ayuda: ${help}`,
    en: `<${wanted.label.en}> is missing. See ${help}`,
  });
}

async function needsCommand(menu: Menu, path: readonly string[]) {
  const codes = (await entriesOf(menu)).map(({ code }) => code).join(', ');
  const start = ['tirada', ...path].join(' ');
  return invalid('missing-command', {
    es: `Después de «${start}», y antes de sus opciones, va una orden: ${codes}.`,
    en: `A command goes after "${start}", before its options: ${codes}.`,
  });
}

/** A refusal about one field also names the flag to mend. */
function withFlag(error: unknown, fields: Fields): unknown {
  if (!(error instanceof Refusal) || error.detail.line !== undefined) return error;
  const key = `${error.detail.path?.[0]}`;
  return Object.hasOwn(fields, key) ? reworded(error, (words) => `${words} (${flagOf(key)})`) : error;
}

async function answer(
  args: readonly string[],
  first: Scanned,
  terminal: Terminal,
  language: Language,
): Promise<Reply | undefined> {
  const given = first.given.filter(({ key }) => Object.hasOwn(globalFields, key));
  const globals = readFields(globalFields, typedFlags(globalFields, { ...first, given, unknown: [] }));
  const { version } = manifest;
  if (globals.version) return { json: () => ({ version }), text: () => [[version]] };
  const leading = first.words.slice(0, first.leading);
  const helpWord = matches(leading[0] ?? '', [{ code: 'help', label: globalFields.help.label }]).length > 0;
  const help = globals.help || helpWord;
  const { target, path, used } = await route(leading.slice(helpWord ? 1 : 0), { ...globals, help });
  const bare = first.words.length === path.length && first.unknown.length === 0 && given.length === first.given.length;
  if (help || (isMenu(target) && bare && !globals.json)) {
    return (await import('./help.ts')).helpFor(target, path, language, terminal.stdout.columns);
  }
  if (isMenu(target)) throw await needsCommand(target, path);

  const fields = { ...target.fields, ...globalFields };
  const scanned = scan(fields, args);
  const typed = Object.fromEntries(
    Object.entries(typedFlags(fields, scanned)).filter(([key]) => !Object.hasOwn(globalFields, key)),
  );
  const words = scanned.words.slice(used);
  checkWords(target, words, path);
  try {
    return await target.run({ input: readFields(target.fields, typed), typed, words, globals, language, terminal });
  } catch (error) {
    throw withFlag(error, target.fields);
  }
}

function write(reply: Reply, json: boolean, terminal: Terminal) {
  const text = json ? `${jsonText(reply.json())}\n` : reply.text();
  if (typeof text !== 'string') print(terminal, 'stdout', text);
  // A file gets the document byte for byte; a screen is spared its control characters.
  else terminal.stdout.write(terminal.stdout.isTTY ? text.replace(/[^\r\n]+/g, harmless) : text);
}

function report(error: unknown, language: Language) {
  if (error instanceof Refusal) return error.report(language);
  const cause = error instanceof Error ? error.message : `${error}`;
  const message = `${{ es: 'Algo ha fallado', en: 'Something went wrong' }[language]}: ${cause}`;
  return { error: { kind: 'fault', code: 'fault', message } };
}

/** Runs one command line, and gives its exit status: 2 for a refusal, 1 for a fault of ours or of the machine. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  const first = scan(leadingFields, args);
  // A locale, such as es-ES or en_US.UTF-8, stands for its language.
  for (const flag of first.given) if (flag.key === 'lang') flag.value = flag.value?.replace(/[-_].*/, '');
  // Read apart from the rest, so that even a refusal of the rest comes in the form that was asked for.
  function early<Key extends 'json' | 'lang'>(key: Key): Globals[Key] | undefined {
    try {
      return readFields(globalFields, { [key]: first.given.find((flag) => flag.key === key)?.value })[key];
    } catch {
      return undefined;
    }
  }
  const json = early('json') ?? false;
  const language = early('lang') ?? systemLanguage(terminal.env);
  try {
    const reply: Reply | undefined = await answer(args, first, terminal, language);
    if (reply) write(reply, json, terminal);
    return reply?.status ?? 0;
  } catch (error) {
    const reported = report(error, language);
    if (json) terminal.stdout.write(`${jsonText(reported)}\n`);
    else print(terminal, 'stderr', [[styled('failure', 'tirada: '), reported.error.message]]);
    return error instanceof Refusal ? 2 : 1;
  }
}
