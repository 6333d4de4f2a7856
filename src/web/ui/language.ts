import { type Language, languageOf, type Text } from '../../words/text.ts';
import { remembered } from './remembered.ts';

export const language = remembered<Language>('language', languageOf(navigator.language));

/** A text in the language in force. A component that calls it is redrawn when that changes. */
export const t = (text: Text) => text[language.value];

/** A die keeps its small d. */
export const capitalised = (words: string) => words.replace(/^\p{L}(?!\d)/u, (letter) => letter.toUpperCase());

/** A refusal's words, less the flag that some name for the command line: `(--as)`. */
export const refusalWords = (text: Text) => t(text).replace(/ \(--[a-z-]+\)/g, '');

/** A figure stays on the line of its name, and a total on that of its last term. */
export const tied = (step: string) => step.replace(/(?<=[\p{L}=]) (?=[−\d])| (?==)/gu, '\u00a0');
