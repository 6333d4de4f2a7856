import { type Language, languageOf, type Text } from '../../words/text.ts';
import { remembered } from './remembered.ts';

export const language = remembered<Language>('language', languageOf(navigator.language));

/** A text in the language in force. A component that calls it is redrawn when that changes. */
export const t = (text: Text) => text[language.value];

export const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);
