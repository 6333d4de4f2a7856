import { Help } from 'commander';
import type { Field, Fields } from '../kit/field.ts';
import { readFields } from '../kit/read-field.ts';
import { defaultRuleset } from '../kit/ruleset.ts';
import { type Line, paragraphs, styled } from '../render/lines.ts';
import type { Language, Text } from '../words/text.ts';
import { type Command, entriesOf, isMenu, type Menu, type Reply } from './command.ts';
import { flagOf } from './flags.ts';
import { globalFields } from './globals.ts';

const wording = {
  usage: { es: 'Uso', en: 'Usage' },
  command: { es: 'orden', en: 'command' },
  commands: { es: 'Órdenes', en: 'Commands' },
  options: { es: 'Opciones', en: 'Options' },
  everywhere: { es: 'En todas las órdenes', en: 'With every command' },
  examples: { es: 'Por ejemplo', en: 'For example' },
  values: { es: 'Valores', en: 'One of' },
  default: { es: 'Por defecto', en: 'Default' },
  needed: { es: 'No puede faltar', en: 'Required' },
};

const inSpanish = 'Órdenes y opciones valen también en español: tirada gear disparo --puntuación 12 --dificultad 15';

const placeholders: Record<Field['kind'], Text | undefined> = {
  flag: undefined,
  integer: { es: 'N', en: 'N' },
  choice: { es: 'NOMBRE', en: 'NAME' },
  name: { es: 'NOMBRE', en: 'NAME' },
  text: { es: 'TEXTO', en: 'TEXT' },
  list: { es: 'A,B,…', en: 'A,B,…' },
  map: { es: 'NOMBRE=VALOR,…', en: 'NAME=VALUE,…' },
  group: { es: 'NOMBRE=VALOR,…', en: 'NAME=VALUE,…' },
  json: { es: 'JSON', en: 'JSON' },
};

function choicesOf(field: Field, language: Language): string[] {
  const among = field.kind === 'name' ? field.among?.({ ruleset: defaultRuleset }) : undefined;
  const choices = field.kind === 'choice' ? field.choices : (among ?? []);
  // Codes as short as `2` or `es` are easier to type than any label.
  const short = choices.every(({ code }) => code.length <= 2);
  return choices.map(({ code, label }) => (short ? code : label[language]));
}

function describe(field: Field, language: Language, labelled: boolean): string {
  const choices = choicesOf(field, language);
  const usual =
    field.kind === 'choice' ? choices[field.choices.findIndex(({ code }) => code === field.default)] : field.default;
  const shown = (typeof usual === 'number' && usual !== 0) || (typeof usual === 'string' && usual !== '');
  const needed = field.default === undefined && !field.optional && field.kind !== 'group';
  return [
    labelled && `${field.label[language]}.`,
    field.help?.[language],
    choices.length > 0 &&
      `${wording.values[language]}: ${choices.map((name) => (name.includes(',') ? `"${name}"` : name)).join(', ')}.`,
    shown && `${wording.default[language]}: ${usual}.`,
    needed && `${wording.needed[language]}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

type Item = { term: string; description: string };

function flagItems(fields: Fields, language: Language, labelled = true): Item[] {
  return Object.entries(fields).map(([key, field]) => {
    const placeholder = ('placeholder' in field ? (field.placeholder as Text) : placeholders[field.kind])?.[language];
    const flag = field.default === true ? flagOf(key).replace('--', '--[no-]') : flagOf(key);
    // The opponent's flags need not repeat what the first side's have just said.
    const description = field.side === 'second' ? `${field.label[language]}.` : describe(field, language, labelled);
    return { term: placeholder ? `${flag} ${placeholder}` : flag, description };
  });
}

async function childrenOf(menu: Menu) {
  const globals = readFields(globalFields, {});
  return Promise.all((await entriesOf(menu)).map(async (entry) => ({ entry, target: await entry.load(globals) })));
}

/** A command's examples, or for a menu one from each of its first two commands and one from the rest. */
async function examplesOf(target: Command | Menu, start: string, language: Language): Promise<string[]> {
  if (!isMenu(target)) return target.examples.map((example) => `${start} ${example[language]}`.trim());
  const children = await childrenOf(target);
  const shown = [...children.slice(0, 2), ...children.slice(Math.max(2, target.entries.length)).slice(0, 1)];
  const lists = shown.map((child) => examplesOf(child.target, `${start} ${child.entry.code}`, language));
  return (await Promise.all(lists)).flatMap((examples) => examples.slice(0, 1));
}

function usageOf(target: Command | Menu, start: string, language: Language): string {
  const options = `[${wording.options[language].toLowerCase()}]`;
  if (isMenu(target)) return `${start} <${wording.command[language]}> ${options}`;
  if (!target.words) return `${start} ${options}`;
  const { label, least, most } = target.words;
  const words = least > 0 ? `<${label[language]}>` : `[${label[language]}]`;
  return `${start} ${words}${most > 1 ? '…' : ''} ${options}`;
}

export async function helpFor(
  target: Command | Menu,
  path: readonly string[],
  language: Language,
  screenWidth?: number,
): Promise<Reply> {
  const start = ['tirada', ...path].join(' ');
  const usage = usageOf(target, start, language);
  const summary = target.summary[language];
  const examples = await examplesOf(target, start, language);
  const commands = (isMenu(target) ? await childrenOf(target) : []).map((child) => ({
    term: child.entry.code,
    description: child.target.summary[language],
  }));
  const options = flagItems(isMenu(target) ? {} : target.fields, language);
  const everywhere = flagItems(globalFields, language, false);

  const width = Math.min(screenWidth || 100, 120);
  const layout = Object.assign(new Help(), { helpWidth: width, minWidthToWrap: 20 });
  const termWidth = Math.max(...[...commands, ...options, ...everywhere].map(({ term }) => term.length));
  function itemLines({ term, description }: Item): Line[] {
    const [first = '', ...rest] = layout.formatItem(term, termWidth, description, layout).split('\n');
    return [['  ', styled('accent', term), first.slice(2 + term.length)], ...rest.map((line) => [line])];
  }
  const section = (title: Text, lines: Line[]) =>
    lines.length > 0 ? [[styled('strong', `${title[language]}:`)], ...lines] : [];
  return {
    json: () => ({ usage, summary, commands, options: [...options, ...everywhere], examples }),
    text: () =>
      paragraphs([
        [[styled('strong', `${wording.usage[language]}: `), usage]],
        layout
          .boxWrap(summary, width)
          .split('\n')
          .map((line) => [line]),
        section(wording.commands, commands.flatMap(itemLines)),
        section(wording.options, options.flatMap(itemLines)),
        section(wording.everywhere, everywhere.flatMap(itemLines)),
        section(
          wording.examples,
          examples.map((example) => [`  ${example}`]),
        ),
        language === 'es' && path.length === 0 ? [[inSpanish]] : [],
      ]),
  };
}
