import { html, raw } from 'hono/html';
import type { Catalogue } from '../campaign/catalogue.ts';
import { type PublicRoll, publicRollsAround } from '../campaign/log.ts';
import { accountOf } from '../render/account.ts';
import { accountLines } from '../render/account-lines.ts';
import { formatted } from '../render/formats.ts';
import type { Language } from '../words/text.ts';
import { type App, addressOf, type Hall, hasCode } from './hall.ts';
import { costs } from './rates.ts';
import { callersLanguage } from './replies.ts';
import { pageHeaders } from './safety.ts';

const words = {
  title: { es: 'Tirada pública', en: 'Public roll' },
  before: { es: 'Sus tiradas anteriores', en: 'Their rolls before it' },
  after: { es: 'Sus tiradas siguientes', en: 'Their rolls after it' },
  none: { es: 'Ninguna.', en: 'None.' },
  why: {
    es: 'Las tiradas públicas de cada personaje van numeradas y no se borran, así que un intento descartado se ve.',
    en: "Each character's public rolls are numbered and never erased, so a discarded attempt shows.",
  },
  missing: { es: 'En esta dirección no hay ninguna tirada.', en: 'There is no roll at this address.' },
};

const style = `:root{color-scheme:light dark;font:1rem/1.5 system-ui,sans-serif}
main{max-width:40rem;margin:auto;padding:0 1rem 2rem;overflow-wrap:anywhere}
h2{font-size:1rem;margin-top:2rem}article{border:2px solid;border-radius:.5rem;padding:0 1rem;font-size:1.15rem}`;

const page = (language: Language, content: unknown) => html`<!doctype html>
<html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${words.title[language]} · Tirada</title><style>${raw(style)}</style>
<main><h1>${words.title[language]}</h1>${content}</main></html>`;

function rollHtml(catalogue: Catalogue, { entry, undone }: PublicRoll, language: Language) {
  const account = accountOf(catalogue, [entry]);
  if (!account) return '';
  const footer = [`${entry.at.slice(0, 16).replace('T', ' ')} UTC`];
  // What the roll did to a sheet is the table's business, not a stranger's.
  const lines = accountLines({ ...account, lines: [], changes: [] }, { language, undone, footer });
  return raw(formatted([{ lines }], 'html'));
}

function rollsHtml(catalogue: Catalogue, rolls: readonly PublicRoll[], hash: string, language: Language) {
  const shown = rolls.map((roll) => rollHtml(catalogue, roll, language));
  const at = rolls.findIndex(({ entry }) => entry.hash === hash);
  const section = (heading: string, some: unknown[]) =>
    html`<h2>${heading}</h2>${some.length > 0 ? some : html`<p>${words.none[language]}</p>`}`;
  return html`<article>${shown[at]}</article><p>${words.why[language]}</p>
${section(words.before[language], shown.slice(0, at))}
${section(words.after[language], shown.slice(at + 1))}`;
}

/** A public roll's permanent page. It prints no hash, since each one is the address of another page. */
export function permalinkRoute(app: App, { host, tables, rates }: Hall) {
  async function find(id: string, hash: string) {
    if (!/^[0-9a-f]{64}$/.test(hash)) return undefined;
    return tables
      .using(id, (campaign) => publicRollsAround(campaign, hash))
      .catch((error) => (hasCode(error, 'no-campaign') ? undefined : Promise.reject(error)));
  }

  app.get('/r/:campaign/:hash', async ({ req, env }) => {
    rates.admit(addressOf(env.incoming), costs.page);
    const { campaign, hash } = req.param();
    const language = callersLanguage(env.incoming);
    const rolls = await find(campaign, hash);
    const content = rolls ? rollsHtml(host.catalogue, rolls, hash, language) : html`<p>${words.missing[language]}</p>`;
    return new Response(`${await page(language, content)}`, { status: rolls ? 200 : 404, headers: { ...pageHeaders } });
  });
}
