import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { matches } from '../words/names.ts';
import { invalid, overLimit, Refusal } from '../words/refusal.ts';
import { quoted } from '../words/text.ts';
import type { Field } from './field.ts';
import { membersOf } from './read-field.ts';
import { reworded } from './reword.ts';
import { type Ruleset, readRuleset, rulesetField, type Settings } from './ruleset.ts';

export const LONGEST_RULESET = 300_000;

type LineOf = (node: unknown) => number | undefined;

function atLine(refusal: Refusal, line: number | undefined): Refusal {
  if (line === undefined) return refusal;
  return reworded(refusal, (words, language) => `${{ es: 'Línea', en: 'Line' }[language]} ${line}: ${words}`, { line });
}

const syntaxFaults = new Map([
  ['TAB_AS_INDENT', { es: 'la sangría debe hacerse con espacios', en: 'indent with spaces, not tabs' }],
  ['BAD_INDENT', { es: 'revisa la sangría y los cierres', en: 'check the indentation and the closing brackets' }],
  ['MISSING_CHAR', { es: 'faltan dos puntos, comillas o una coma', en: 'a colon, a quote or a comma is missing' }],
  ['MULTIPLE_DOCS', { es: 'hay más de un documento', en: 'there is more than one document' }],
]);

function badSyntax(code: string) {
  const { es, en } = syntaxFaults.get(code) ?? {
    es: 'revisa la sangría, los dos puntos y las comillas',
    en: 'check the indentation, colons and quotes',
  };
  return invalid('bad-yaml', { es: `no es YAML ni JSON válido: ${es}.`, en: `this is not valid YAML or JSON: ${en}.` });
}

/** Refuses what would be lost, or never end, on the way to plain data. */
function checkNodes(document: Document, lineOf: LineOf) {
  let aliases = 0;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        const { es, en } = quoted(`${key}`);
        const text = { es: `${es} aparece dos veces.`, en: `${en} appears twice.` };
        if (seen.has(`${key}`)) throw atLine(invalid('repeated-name', text), lineOf(key));
        seen.add(`${key}`);
      }
    },
    Alias(_, alias) {
      const source = ++aliases <= 100 ? alias.resolve(document) : undefined;
      let plain = source !== undefined;
      visit(source ?? null, (_key, node) => {
        if (isAlias(node)) plain = false;
      });
      if (plain) return;
      const text = {
        es: 'un alias (*) debe repetir algo anterior que no tenga otros alias, y caben 100 como mucho.',
        en: 'an alias (*) must repeat something earlier that has no aliases itself, and there may be 100 at most.',
      };
      throw atLine(invalid('bad-alias', text), lineOf(alias));
    },
  });
}

/** The innermost thing written along a refusal's path. Its steps are proper keys, which may have been typed loosely. */
function nodeAt(node: unknown, field: Field | undefined, [step, ...rest]: readonly (string | number)[]): unknown {
  if (isSeq(node) && typeof step === 'number') {
    const item = node.items[step];
    return nodeAt(item, field?.kind === 'list' ? field.item : undefined, rest) ?? item;
  }
  if (!isMap(node) || step === undefined) return undefined;
  const members = membersOf(field?.kind === 'group' ? field.fields : {});
  const meant = (key: unknown) => (isScalar(key) ? matches(`${key}`, members)[0] : undefined);
  const pair =
    node.items.find(({ key }) => `${key}` === step) ?? node.items.find(({ key }) => meant(key)?.code === step);
  if (!pair) return undefined;
  return nodeAt(pair.value, field?.kind === 'map' ? field.value : meant(pair.key)?.field, rest) ?? pair.key;
}

/** A valid ruleset from YAML or JSON text that overrides any part of `base`. A refusal gives the line at fault. */
export function readRulesetText(games: readonly { settings: Settings }[], text: string, base?: Ruleset): Ruleset {
  if (text.length > LONGEST_RULESET) {
    throw overLimit('too-long', {
      es: `Un reglamento no puede pasar de ${LONGEST_RULESET} caracteres.`,
      en: `A ruleset cannot be over ${LONGEST_RULESET} characters.`,
    });
  }
  const lineCounter = new LineCounter();
  const lineOf: LineOf = (node) => (isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : undefined);
  // Text pasted from a web page has spaces that do not break, which YAML does not take for spaces.
  const source = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  // Scalars stay text for each field to read: YAML would take a Spanish 1.000 for 1.
  const document = parseDocument(source, {
    lineCounter,
    schema: 'failsafe',
    customTags: ['null'],
    stringKeys: true,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) throw atLine(badSyntax(fault.code), lineCounter.linePos(fault.pos[0]).line);
  checkNodes(document, lineOf);
  try {
    return readRuleset(games, document.toJS({ maxAliasCount: -1 }), base);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { contents } = document;
    throw atLine(error, lineOf(nodeAt(contents, rulesetField(games), error.detail.path ?? []) ?? contents));
  }
}
