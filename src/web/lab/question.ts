import { labelled } from '../../words/names.ts';

export const modes = labelled({
  odds: { es: 'Probabilidades', en: 'Odds' },
  sweep: { es: 'Recorrer', en: 'Sweep' },
  compare: { es: 'Comparar', en: 'Compare' },
  calibrate: { es: 'Calibrar', en: 'Calibrate' },
  check: { es: 'Revisar', en: 'Check' },
  forecast: { es: 'Pronosticar', en: 'Forecast' },
});
export type Mode = (typeof modes)[number]['code'];

/** Values as they are typed. */
export type Typed = Readonly<Record<string, string>>;

/** A rule by its id, an expression, or a forecast by its name. */
export interface Row {
  subject: string;
  terms: Typed;
}

const optionNames = ['measure', 'view', 'heat', 'chance', 'find', 'only', 'ruleset', 'against', 'samples'] as const;
export type Options = Partial<Record<(typeof optionNames)[number], string>>;

/** All that the page asks. It lives in the address. */
export interface Question {
  mode: Mode;
  rows: Row[];
  /** Terms for every row that has them. */
  shared: Typed;
  options: Options;
}

const SHARED = 'all';

/** `#/lab/sweep/1=csystem.check&1.rating=1..20&heat=yes` */
export function addressOf({ mode, rows, shared, options }: Question): string {
  const termsOf = (owner: string | number, terms: Typed) =>
    Object.entries(terms).map(([key, value]) => [`${owner}.${key}`, value]);
  const pairs = [
    ...rows.flatMap(({ subject, terms }, at) => [[`${at + 1}`, subject], ...termsOf(at + 1, terms)]),
    ...termsOf(SHARED, shared),
    ...Object.entries(options).filter(([, value]) => value),
  ];
  return `#/lab/${mode}/${new URLSearchParams(pairs)}`;
}

/** The mode that an address names, and its question if it holds one. */
export function readAddress(hash: string): { mode: Mode; question?: Question } {
  const [, , named, ...rest] = hash.split('/');
  const mode = modes.find(({ code }) => code === named)?.code ?? 'odds';
  const pairs = [...new URLSearchParams(rest.join('/'))];
  if (pairs.length === 0) return { mode };
  const termsOf = (owner: string) =>
    Object.fromEntries(
      pairs.flatMap(([key, value]) => (key.startsWith(`${owner}.`) ? [[key.slice(owner.length + 1), value]] : [])),
    );
  const rows = pairs
    .filter(([key]) => /^\d{1,2}$/.test(key))
    .map(([key, subject]) => ({ subject, terms: termsOf(key) }));
  const options = Object.fromEntries(pairs.filter(([key]) => optionNames.some((name) => name === key)));
  return { mode, question: { mode, rows, shared: termsOf(SHARED), options } };
}
