import type { Field } from '../kit/field.ts';
import { readField } from '../kit/read-field.ts';
import type { Ruleset } from '../kit/ruleset.ts';
import { findNamed, matches, type Named } from '../words/names.ts';
import { invalid, overLimit } from '../words/refusal.ts';
import { figure, quoted, type Text, verbatim } from '../words/text.ts';

/** One value of a term: a number, a switch or a code name, and what people call it. */
export interface Step {
  value: unknown;
  label: Text;
}

const MOST_CELLS = 10_000;

export function checkCells(count: number): void {
  if (count <= MOST_CELLS) return;
  throw overLimit('too-many-cells', {
    es: `Serían ${count} casillas, y caben 10 000 como mucho. Acorta los intervalos o dales un paso, como 0..100:5.`,
    en: `That would be ${count} cells, and the most is 10,000. Shorten the ranges or give them a step, as in 0..100:5.`,
  });
}

const RANGE = /^(.+?)\s*(?:\.{2,3}|…)\s*(.+?)(?:\s*(?::|\/|\.\.)\s*(\S+))?$/;
const NUMBER = /^[+−-]?\d+$/;
const everything = [{ code: 'all', label: { es: 'todas', en: 'all' }, aliases: ['todos', 'todo'] }];
const switches = [
  { value: false, label: verbatim('no') },
  { value: true, label: { es: 'sí', en: 'yes' } },
];

/** The names that a field can take, in their order. */
export const namesOf = (field: Field, ruleset: Ruleset): readonly Named[] =>
  field.kind === 'choice' ? field.choices : (field.kind === 'name' && field.among?.({ ruleset })) || [];

const namedStep = ({ code, label }: Named): Step => ({
  value: /^(0|[1-9]\d*)$/.test(code) ? Number(code) : code,
  label,
});

function stepOf(field: Field, names: readonly Named[], raw: unknown): Step {
  const value = readField(field, raw);
  if (typeof value === 'boolean') return switches[Number(value)] as Step;
  if (typeof value === 'number') return { value, label: verbatim(figure(value)) };
  if (typeof value === 'string' && names.length > 0) return namedStep(findNamed(value, names, field.label));
  return { value, label: verbatim(typeof raw === 'string' ? raw : JSON.stringify(raw)) };
}

/** From one end towards the other, up or down. */
export function between(from: number, to: number, stride = 1): number[] {
  const length = Math.floor(Math.abs(to - from) / stride) + 1;
  checkCells(length);
  return Array.from({ length }, (_, at) => from + at * (to < from ? -stride : stride));
}

function badRange({ label }: Field, typed: string) {
  const { es, en } = quoted(typed);
  return invalid('bad-range', {
    es: `${label.es}: ${es} no es un intervalo. Escríbelo como 2..12, o con un paso de 1 o más, como 2..12:2.`,
    en: `${label.en}: ${en} is not a range. Write it as 2..12, or with a step of 1 or more, as in 2..12:2.`,
  });
}

function rangeOf(field: Field, names: readonly Named[], typed: string): Step[] {
  const [, first, last, stride = '1'] = RANGE.exec(typed) ?? [];
  if (first === undefined || last === undefined || !/^[1-9]\d{0,9}$/.test(stride)) throw badRange(field, typed);
  const ends = [first, last].map((end) => stepOf(field, names, end).value);
  if (NUMBER.test(first) && NUMBER.test(last) && ends.every((end) => typeof end === 'number')) {
    const [from, to] = ends as [number, number];
    return between(from, to, Number(stride)).map((value) => stepOf(field, names, value));
  }
  const [from = -1, to = -1] = ends.map((end) => names.findIndex(({ code }) => code === `${end}`));
  if (from < 0 || to < 0) throw badRange(field, typed);
  return between(from, to, Number(stride)).map((at) => namedStep(names[at] as Named));
}

function stepsIn(field: Field, names: readonly Named[], item: unknown): Step[] {
  if (typeof item !== 'string' || matches(item, names).length > 0) return [stepOf(field, names, item)];
  if (/\.\.|…/.test(item)) return rangeOf(field, names, item);
  if (matches(item, everything).length === 0) return [stepOf(field, names, item)];
  if (field.kind === 'integer') return rangeOf(field, names, `${field.min}..${field.max}`);
  return field.kind === 'flag' ? switches : names.length > 0 ? names.map(namedStep) : [stepOf(field, names, item)];
}

/** Whether a field takes ranges and lists. Those whose own values hold commas take one value. */
export const isSweepable = ({ kind }: Field) => ['integer', 'flag', 'choice', 'name'].includes(kind);

/** Every value that was asked for, checked, in the order given and without repeats. */
export function stepsOf(field: Field, raw: unknown, ruleset: Ruleset): Step[] {
  if (!isSweepable(field)) return [stepOf(field, [], raw)];
  const names = namesOf(field, ruleset);
  // A character's name may hold a comma.
  const split = (item: unknown) =>
    typeof item === 'string' && matches(item, names).length === 0
      ? (item.match(/[^,;\s](?:[^,;]*[^,;\s])?/g) ?? [])
      : [item];
  const steps = new Map<unknown, Step>();
  for (const item of [raw].flat().flatMap(split)) {
    for (const step of stepsIn(field, names, item)) steps.set(step.value, step);
    checkCells(steps.size);
  }
  return steps.size > 0 ? [...steps.values()] : [stepOf(field, names, '')];
}
