import type { Catalogue } from '../campaign/catalogue.ts';
import type { Character } from '../kit/character.ts';
import type { Ruleset } from '../kit/ruleset.ts';
import type { Panel } from '../kit/view.ts';
import { labels } from '../proof/check-roll.ts';
import { joined, type Language } from '../words/text.ts';
import { type Account, showsChanges } from './account.ts';
import { noteLines } from './chart.ts';
import { type Line, styled } from './lines.ts';
import { diceLine, rulingLines } from './rule-lines.ts';

export interface AccountOptions {
  language: Language;
  undone?: boolean;
  /** More small print for the last line, such as the time. */
  footer?: readonly string[];
}

export function accountLines(account: Account, { language, undone, footer = [] }: AccountOptions): Line[] {
  const { title, cast, note, thrown, ruling, lines, changes, remarks, label, number } = account;
  const heading = joined(cast ? [cast, title] : [title], ' · ')[language];
  const tail = [
    ...(number === undefined ? [] : [{ es: `tirada n.º ${number}`, en: `roll no. ${number}` }[language]]),
    ...(label && label !== 'diceless' ? [labels[label][language]] : []),
    ...footer,
  ];
  // Notation writes its dice into its own working.
  const showsDice = thrown?.dice.length && account.entry.roll?.rule !== 'roll';
  return [
    [
      styled('strong', heading),
      ...(undone ? [styled('strong', { es: ' (deshecha)', en: ' (undone)' }[language])] : []),
    ],
    ...(note ? [[`  ${{ es: `«${note}»`, en: `“${note}”` }[language]}`]] : []),
    ...(showsDice ? [diceLine(thrown)] : []),
    ...(ruling ? rulingLines(ruling, language) : []),
    ...[...lines, ...(showsChanges(account) ? changes : [])].map((line) => [`  ${line[language]}`]),
    ...noteLines(remarks, language),
    ...(tail.length > 0 ? [[styled('faint', tail.join(' · '))]] : []),
  ];
}

export const panelLines = ({ title, rows }: Panel, language: Language): Line[] => [
  [styled('strong', title[language])],
  ...rows.map(({ label, value }) => [
    `  ${label[language]}${value[language] && ': '}`,
    styled('accent', value[language]),
  ]),
];

/** A character's sheets, game by game, or one game's alone: `gear` gives the inventory. */
export const sheetPanels = ({ games }: Catalogue, character: Character, ruleset: Ruleset, only?: string): Panel[] =>
  games
    .filter((game) => (only ?? game.name) === game.name && game.sheet?.find(character))
    .flatMap((game) => game.showSheet?.(character, ruleset) ?? []);
