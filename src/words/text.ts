export const languages = ['es', 'en'] as const;
export type Language = (typeof languages)[number];

/** Something that the product says. Both languages sit side by side, so the compiler notices a missing one. */
export type Text = Readonly<Record<Language, string>>;

/** For wording built from other texts. */
export const inBoth = (write: (language: Language) => string): Text => ({ es: write('es'), en: write('en') });

/** For what reads the same in both languages: a user's name, a sum. */
export const verbatim = (words: string | number): Text => inBoth(() => `${words}`);

export const joined = (texts: readonly Text[], separator = ', '): Text =>
  inBoth((language) => texts.map((text) => text[language]).join(separator));

export const counted = (count: number, one: string, many: string) => `${count} ${Math.abs(count) === 1 ? one : many}`;

/** A number with a true minus sign. */
export const figure = (value: number) => (value < 0 ? `−${-value}` : `${value}`);

/** A modifier: +2, −3, +0. */
export const signed = (value: number) => (value < 0 ? figure(value) : `+${value}`);

/** Users' text as it is quoted in a message, cut so that the message stays one short line. */
export function quoted(words: string): Text {
  const letters = [...words.slice(0, 200)];
  const shown = letters.length > 60 ? `${letters.slice(0, 60).join('')}…` : words;
  return { es: `«${shown}»`, en: `"${shown}"` };
}

/** The language for a locale such as `es_ES.UTF-8` or `en-GB`. */
export const languageOf = (locale: string | undefined): Language => (/^es(\b|_)/i.test(locale ?? '') ? 'es' : 'en');
