import * as z from 'zod/mini';
import { invalid } from '../words/refusal.ts';
import { type Entry, FORMAT, origins, refuseNewerFormat, secretUses } from './entry.ts';
import type { Receipt } from './receipt.ts';

const matching = (pattern: RegExp) => z.string().check(z.regex(pattern));
const hash = matching(/^[0-9a-f]{64}$/);
const id = matching(/^[\w.-]{1,100}$/);
const audience = matching(/^(table|referees|seat:[\w-]{1,100})$/);
const place = z.int().check(z.positive());
const object = z.record(z.string(), z.unknown());
const character = z.optional(z.object({ id, name: z.string() }));
const dice = z.array(z.object({ sides: place.check(z.lte(2 ** 32)), face: z.number() }));
const draw = z.optional(z.object({ secret: hash, pledge: z.object({ ticket: hash, audience, seals: z.array(hash) }) }));

const thrown = {
  rule: id,
  version: z.int(),
  input: object,
  chosen: z.optional(z.array(z.string())),
  origin: z.enum(origins),
  draw,
  number: z.optional(place),
};

const entry = z.object({
  format: z.literal(FORMAT),
  audience,
  number: place,
  previous: id,
  after: z.optional(hash),
  act: id,
  at: z.iso.datetime(),
  seat: id,
  request: z.string(),
  action: id,
  as: character,
  vs: character,
  note: z.optional(z.string()),
  lines: z.optional(z.array(z.object({ es: z.string(), en: z.string() }))),
  roll: z.optional(
    z.object({
      ...thrown,
      dice,
      outcome: object,
      standIns: z.optional(z.array(z.string())),
      opened: z.optional(z.array(z.object({ terms: object, salt: z.string(), use: z.enum(secretUses) }))),
    }),
  ),
  disclosure: z.optional(z.object({ ...thrown, seals: z.array(hash), dice: z.optional(dice), outcome: object })),
  voided: z.optional(z.object({ draw })),
  undoes: z.optional(id),
  reveals: z.optional(id),
  changes: z.array(
    z.object({
      collection: id,
      key: z.string(),
      name: z.optional(z.string()),
      path: z.array(z.string()).check(z.maxLength(32)),
    }),
  ),
  hash,
});

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A line of an export as an entry, or nothing if it has not that shape. It comes back whole, for its hash. */
export function readEntry(text: string, line: number): Entry | undefined {
  const value = parsed(text) as Entry | undefined;
  refuseNewerFormat(value?.format, line);
  return entry.safeParse(value).success ? value : undefined;
}

const receipts = z.array(z.object({ campaign: id, audience, number: place, hash, nonce: z.optional(z.string()) }));

/** A file of receipts: one, or a list. */
export function readReceipts(text: string): Receipt[] {
  const read = receipts.safeParse([parsed(text)].flat());
  if (read.success) return read.data as Receipt[];
  throw invalid('bad-receipt', {
    es: 'Ese archivo no es un resguardo de Tirada.',
    en: 'That file is not a Tirada receipt.',
  });
}
