import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { LONGEST_PAGE } from '../client/log-page.ts';
import { invalid } from '../words/refusal.ts';
import { quoted, type Text } from '../words/text.ts';
import { tooLarge } from './refusals.ts';

const DEEPEST = 32;
const LONGEST_TEXT = 100_000;
// A pledge that is voided goes into the log as it came.
const LONGEST_PLEDGE = 65_536;

const hex = (least: number, most: number) => z.string().regex(new RegExp(`^[0-9a-f]{${least},${most}}$`));
const hash = hex(64, 64);
const name = z.string().max(400);
const object = z.record(z.string(), z.unknown());
const requestId = z.string().regex(/^[\w.-]{1,64}$/);

/** On an open server it is all that stands behind the new campaign's link, so it must be unguessable. */
export const foundingId = requestId.min(16);

export const pledge = z
  .strictObject({
    audience: z.string().regex(/^(table|referees|seat:\w{1,64})$/),
    rule: name,
    version: z.int(),
    ruleset: hash,
    as: name.nullable(),
    vs: name.nullable(),
    note: z.string().max(4000).nullable(),
    input: object,
    terms: z.unknown(),
    seals: z.array(hash).max(16),
    ticket: hash,
    nonce: hex(16, 64),
  })
  .refine((whole) => JSON.stringify(whole).length <= LONGEST_PLEDGE);

/** What may go with an action. Its `input` is then read against the action's own fields. */
export const inquiry = z.strictObject({
  id: requestId.optional().describe('Chosen by the caller. A retry with the same id gets the first result.'),
  as: name.optional().describe("The acting character's name or id."),
  vs: name.optional().describe("The opponent's name or id."),
  input: object.optional(),
  note: z.string().optional(),
  dice: z.array(z.int()).optional().describe('Real dice, typed in.'),
  seed: name.optional().describe('Repeatable dice, for a referee.'),
  visibility: z.enum(['public', 'private', 'blind']).optional(),
  hide: z
    .array(name)
    .max(50)
    .optional()
    .describe("Terms that a referee keeps from the players; by default, the game's own secrets."),
  call: name.optional().describe('The key of the called roll that this answers.'),
  salt: hex(32, 64).optional().describe('For the seal of a bid or of hidden terms.'),
  pledge: pledge.optional().describe('A quote with a fresh nonce: the dice then come from its ticket.'),
});

export const submission = inquiry.required({ id: true });

export const founding = z.strictObject({
  id: foundingId,
  name: z.string(),
  games: z.array(name).optional(),
  ruleset: z.unknown().optional(),
  demo: z.boolean().optional().describe("Start with each game's sample characters."),
});

export const paging = z
  .object({
    before: hash.optional(),
    after: hash.optional(),
    limit: z.coerce.number().int().min(1).max(LONGEST_PAGE).default(50),
  })
  .refine(({ before, after }) => !(before && after), { path: ['after'] });

const malformed = ({ es, en }: Text, path?: (string | number)[]) =>
  invalid('bad-request', { es: `Petición no válida: ${es}.`, en: `Invalid request: ${en}.` }, { path });

export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (!issue) return data as z.output<Schema>;
  const stray = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const path = [...issue.path, ...stray] as (string | number)[];
  if (path.length === 0) throw malformed({ es: 'tiene que ser un objeto JSON', en: 'it must be a JSON object' });
  const { es, en } = quoted(path.join('.'));
  throw stray.length > 0
    ? malformed({ es: `sobra ${es}`, en: `${en} is not expected` }, path)
    : malformed({ es: `${es} falta o no tiene la forma debida`, en: `${en} is missing or malformed` }, path);
}

/** Refuses JSON that could not be walked, copied, hashed or stored as it is. */
function refuseUnsound(value: unknown, depth = 0): void {
  if (typeof value === 'number' && !Number.isFinite(value))
    throw malformed({ es: 'hay un número demasiado grande', en: 'a number is too large' });
  if (typeof value === 'string' && value.length > LONGEST_TEXT)
    throw malformed({ es: 'hay un texto de más de 100 000 caracteres', en: 'a text is over 100,000 characters' });
  if (typeof value === 'string' && /\p{Cs}/u.test(value))
    throw malformed({ es: 'hay un texto dañado', en: 'a text is damaged' });
  if (typeof value !== 'object' || value === null) return;
  if (depth === DEEPEST) throw malformed({ es: 'tiene más de 32 niveles', en: 'it nests more than 32 levels deep' });
  for (const key of Object.keys(value)) {
    if (key === '__proto__') throw malformed({ es: '«__proto__» no vale como nombre', en: '"__proto__" is no name' });
    refuseUnsound(key);
    refuseUnsound((value as Record<string, unknown>)[key], depth + 1);
  }
}

/** A body's chunks, up to a limit. The connection outlives a refusal, so that the refusal can be sent. */
export async function* chunksOf(request: IncomingMessage, limit: number): AsyncGenerator<Buffer> {
  if (Number(request.headers['content-length']) > limit) throw tooLarge(limit);
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > limit) break;
      yield chunk;
    }
  } catch {
    throw malformed({ es: 'ha llegado cortada', en: 'it was cut off' });
  }
  if (size > limit) throw tooLarge(limit);
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    throw malformed({ es: 'no es JSON en UTF-8', en: 'it is not JSON in UTF-8' });
  }
}

async function bodyOf(request: IncomingMessage, limit: number): Promise<Buffer> {
  // A short body has usually come with its headers, and taking it at once costs far less than iterating.
  const { readableLength, headers } = request;
  if (readableLength > 0 && readableLength <= limit && readableLength === Number(headers['content-length'])) {
    const body = request.read();
    request.resume();
    return body;
  }
  const chunks: Buffer[] = [];
  for await (const chunk of chunksOf(request, limit)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function readBody<Schema extends z.ZodType>(request: IncomingMessage, limit: number, schema: Schema) {
  const value = parsed(await bodyOf(request, limit));
  refuseUnsound(value);
  return checked(schema, value);
}
