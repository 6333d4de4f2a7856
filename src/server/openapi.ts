import { z } from 'zod';
import type { Catalogue } from '../campaign/catalogue.ts';
import { LONGEST_PAGE } from '../client/log-page.ts';
import { type Action, isRoll } from '../kit/action.ts';
import { founding, foundingId, inquiry, pledge } from './envelopes.ts';
import { schemaOfFields } from './schemas.ts';

const ref = (name: string, section = 'schemas') => ({ $ref: `#/components/${section}/${name}` });
const listOf = (items: object) => ({ type: 'array', items });
const orNull = (schema: object) => ({ anyOf: [schema, { type: 'null' }] });
const [string, integer, boolean, anything] = [{ type: 'string' }, { type: 'integer' }, { type: 'boolean' }, {}];
const json = (schema: object) => ({ 'application/json': { schema } });

const objectOf = (required: Record<string, object>, optional: Record<string, object> = {}) => ({
  type: 'object',
  properties: { ...required, ...optional },
  required: Object.keys(required),
});

function fromZod(schema: z.ZodType) {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

const text = objectOf({ es: string, en: string });
const named = objectOf({ id: string, name: string });
const entries = listOf(ref('Entry'));

const schemas = {
  Entry: objectOf(
    {
      ...Object.fromEntries(
        ['audience', 'previous', 'hash', 'act', 'at', 'seat', 'request', 'action'].map((key) => [key, string]),
      ),
      format: integer,
      number: integer,
      changes: listOf(
        objectOf({ collection: string, key: string, path: listOf(string) }, { from: anything, to: anything }),
      ),
    },
    {
      ...Object.fromEntries(['after', 'note', 'undoes', 'reveals'].map((key) => [key, string])),
      ...Object.fromEntries(['roll', 'disclosure', 'voided'].map((key) => [key, { type: 'object' }])),
      as: named,
      vs: named,
      lines: listOf(text),
    },
  ),
  Refusal: objectOf(
    {
      error: objectOf(
        { kind: { enum: ['invalid', 'ambiguous', 'limit'] }, code: string, message: string, text },
        { path: listOf(anything), rewrites: listOf(string), position: integer, line: integer },
      ),
    },
    { entries },
  ),
  Answer: objectOf({ entries }, { token: string }),
  Created: objectOf({ id: string, name: string }, { token: string }),
  Pledge: fromZod(pledge),
  Quote: fromZod(z.strictObject(pledge.shape).omit({ nonce: true })),
  Odds: objectOf({ denominator: string, outcomes: listOf(objectOf({ outcome: anything, ways: string })) }),
};

const parameter = (place: string, name: string, description: string, schema: object = string) => ({
  in: place,
  name,
  description,
  required: place === 'path',
  schema,
});
const inCampaign = parameter('path', 'campaign', "The campaign's id: what a seat's token has before its dot.");

const operation = (operationId: string, summary: string, content: object, more: object = {}, status = 200) => ({
  operationId,
  summary,
  responses: { [status]: { description: 'Success', content }, default: ref('Refusal', 'responses') },
  ...more,
});

const taking = (content: object) => ({ requestBody: { required: true, content } });
const anyone = { security: [] };
const get = (...described: Parameters<typeof operation>) => ({ get: operation(...described) });
const ofCampaign = (item: object) => ({ parameters: [inCampaign], ...item });

const fixedPaths = {
  '/healthz': get('health', 'Whether the server and its store answer', json(objectOf({ ok: boolean })), anyone),
  '/openapi.json': get('openapi', 'This document', json({ type: 'object' }), anyone),
  '/api/server': get(
    'server',
    'What this server is, and whether the token is the owner’s',
    json(objectOf({ version: string, open: boolean, owner: boolean, games: listOf(string) }, { url: string })),
    anyone,
  ),
  '/api/campaigns': {
    get: operation('campaigns', 'List the campaigns', json(listOf(named))),
    post: operation('create', 'Create a campaign', json(ref('Created')), taking(json(fromZod(founding))), 201),
  },
  '/api/campaigns/import': {
    parameters: [{ ...parameter('header', 'Idempotency-Key', 'The request id.', fromZod(foundingId)), required: true }],
    post: operation('import', 'Import an export', json(ref('Created')), taking({ 'application/jsonl': {} }), 201),
  },
  '/api/campaigns/{campaign}/state': ofCampaign(
    get('state', 'What the seat may know now', json(objectOf({ seat: string, state: { type: 'object' } }))),
  ),
  '/api/campaigns/{campaign}/log': ofCampaign(
    get('log', 'A page of the log', json(objectOf({ entries })), {
      parameters: [
        parameter('query', 'before', 'Newest first, from just before the entry with this hash.'),
        parameter('query', 'after', 'Oldest first, from just after the entry with this hash.'),
        parameter('query', 'limit', 'Entries in the page.', { ...integer, minimum: 1, maximum: LONGEST_PAGE }),
      ],
    }),
  ),
  '/api/campaigns/{campaign}/feed': ofCampaign(
    get(
      'feed',
      'The live feed',
      { 'text/event-stream': {} },
      { parameters: [parameter('header', 'Last-Event-ID', 'The hash of the last entry received.')] },
    ),
  ),
  '/api/campaigns/{campaign}/export': ofCampaign(
    get('export', 'All that the seat may see', { 'application/jsonl': {} }),
  ),
  '/api/campaigns/{campaign}/fairness': ofCampaign(
    get('fairness', 'Faces seen against faces expected', json({ type: 'object' })),
  ),
  '/r/{campaign}/{hash}': {
    parameters: [inCampaign, parameter('path', 'hash', "The hash of a public roll's entry.")],
    ...get('permalink', "A public roll's permanent page", { 'text/html': {} }, anyone),
  },
};

function envelopeOf(action: Action) {
  const rolls = isRoll(action);
  const keys = [
    'id',
    'note',
    'salt',
    ...(action.cast === 'none' ? [] : ['as']),
    ...(action.cast === 'two' ? ['vs'] : []),
    ...(rolls || action.id === 'challenge.bid' ? ['dice', 'seed', 'pledge'] : []),
    ...(rolls ? ['visibility', 'hide', 'call'] : []),
  ];
  const properties = Object.fromEntries(keys.map((key) => [key, ref(key === 'pledge' ? 'Pledge' : `request.${key}`)]));
  const input = schemaOfFields(action.fields, rolls);
  return { type: 'object', properties: { ...properties, input }, additionalProperties: false };
}

function pathsOf(action: Action) {
  const { id, title, summary, role } = action;
  const post = (suffix: string, what: string, answer: object, body: object) => [
    `/api/campaigns/{campaign}/actions/${id}${suffix}`,
    ofCampaign({
      post: operation(`actions/${id}${suffix}`, what, json(answer), {
        description: `${summary.en} Least role: ${role}.`,
        tags: [id.split('.')[0]],
        ...taking(json(body)),
      }),
    }),
  ];
  const body = ref(`action.${id}`);
  const quote = post('/quote', `${title.en}: terms to pledge to`, objectOf({ quote: orNull(ref('Quote')) }), body);
  const preview = post('/preview', `${title.en}: odds`, objectOf({ odds: orNull(ref('Odds')) }), body);
  return [
    post('', title.en, ref('Answer'), { ...body, required: ['id'] }),
    ...(isRoll(action) ? [quote, preview] : id === 'challenge.bid' ? [quote] : []),
  ];
}

export function openApiDocument({ actions }: Catalogue, version: string) {
  const members = Object.entries(inquiry.omit({ input: true, pledge: true }).shape);
  return {
    openapi: '3.1.0',
    info: { title: 'Tirada', version, description: 'A shared table for role-playing games.' },
    // Relative to this document, so that it holds under a proxy's sub-path.
    servers: [{ url: '.' }],
    security: [{ link: [] }],
    paths: { ...fixedPaths, ...Object.fromEntries([...actions.values()].flatMap(pathsOf)) },
    components: {
      securitySchemes: { link: { type: 'http', scheme: 'bearer', description: "A seat's token, or the owner's." } },
      responses: { Refusal: { description: 'A refusal', content: json(ref('Refusal')) } },
      schemas: {
        ...schemas,
        ...Object.fromEntries(members.map(([key, member]) => [`request.${key}`, fromZod(member)])),
        ...Object.fromEntries([...actions.values()].map((action) => [`action.${action.id}`, envelopeOf(action)])),
      },
    },
  };
}
