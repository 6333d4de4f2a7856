import { labelled, matches } from '../words/names.ts';
import { ambiguous, invalid } from '../words/refusal.ts';
import { quoted } from '../words/text.ts';

const twoDigits = (value: number) => `${value}`.padStart(2, '0');

/** An instant on this machine's clock: `2026-03-09 21:05`. */
export function localTime(instant: string): string {
  const at = new Date(instant);
  const [month, day, hour, minute] = [at.getMonth() + 1, at.getDate(), at.getHours(), at.getMinutes()].map(twoDigits);
  return `${at.getFullYear()}-${month}-${day} ${hour}:${minute}`;
}

const namedDays = labelled({ today: { es: 'hoy', en: 'today' }, yesterday: { es: 'ayer', en: 'yesterday' } });
const DATE = /^(\d{4}|\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d?)(?:[ T]([01]?\d|2[0-3]):([0-5]\d))?$/;
const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;

function notADate(typed: string) {
  const { es, en } = quoted(typed);
  return invalid('bad-date', {
    es: `${es} no es una fecha. Escríbela como 2026-03-09 o "2026-03-09 21:30", o usa hoy o ayer.`,
    en: `${en} is not a date. Write it as 2026-03-09 or "2026-03-09 21:30", or use today or yesterday.`,
  });
}

/** Year, month and day. With the year last, the other two must fit only one way round. */
function calendarDay(typed: string, [first = 0, second = 0, third = 0]: number[]): [number, number, number] {
  if (first >= 1000) return [first, second, third];
  if (third < 1000) throw notADate(typed);
  if (first > 12 || second > 12 || first === second) return [third, Math.min(first, second), Math.max(first, second)];
  const rewrites = [
    `${third}-${twoDigits(second)}-${twoDigits(first)}`,
    `${third}-${twoDigits(first)}-${twoDigits(second)}`,
  ];
  const text = {
    es: `«${typed}» puede ser ${rewrites.join(' o ')}: escribe año-mes-día.`,
    en: `"${typed}" could be ${rewrites.join(' or ')}: write year-month-day.`,
  };
  throw ambiguous('ambiguous-date', text, { rewrites });
}

/** The stretch of local time that a date names, a day or a minute: where it starts, and where the next one does. */
export function periodOf(typed: string, now = new Date()): { start: Date; end: Date } {
  const days = (year: number, month: number, day: number) => ({
    start: new Date(year, month, day),
    end: new Date(year, month, day + 1),
  });
  const [named] = matches(typed, namedDays);
  if (named) return days(now.getFullYear(), now.getMonth(), now.getDate() - (named.code === 'today' ? 0 : 1));
  const instant = INSTANT.test(typed) ? Date.parse(typed) : Number.NaN;
  if (!Number.isNaN(instant)) return { start: new Date(instant), end: new Date(instant + 1) };
  const parts = DATE.exec(typed)?.slice(1);
  if (!parts) throw notADate(typed);
  const [year, month, day] = calendarDay(typed, parts.map(Number));
  const whole = days(year, month - 1, day);
  if (whole.start.getMonth() !== month - 1) throw notADate(typed);
  if (parts[3] === undefined) return whole;
  const start = new Date(year, month - 1, day, Number(parts[3]), Number(parts[4]));
  return { start, end: new Date(start.getTime() + 60_000) };
}
