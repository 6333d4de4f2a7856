import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { storeContract } from '../support/store-contract.ts';
import { describeInBrowser } from './harness.ts';

/** A module of the source as a script that puts its exports in a global. */
async function bundled(entry, name) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  });
  return `${output[0].code};globalThis.${name} = ${name};`;
}

describeInBrowser('the same code in Chromium', (stage) => {
  let page;
  let device;
  beforeAll(async () => {
    page = await stage.browser.newPage();
    await page.goto(`${stage.url}/healthz`);
    await page.evaluate(await bundled('src/proof/ticket.ts', 'ticket'));
    device = await bundled('src/web/device/store.ts', 'device');
  });
  afterAll(() => page?.close());

  it('draws the frozen dice', async () => {
    const vectors = JSON.parse(readFileSync('test/fixtures/vectors.json', 'utf8'));
    const drawn = await page.evaluate(
      (all) =>
        all.map(({ secret, pledge, sides }) => {
          const source = globalThis.ticket.drawnFaces({ secret, pledge });
          return sides.map((each) => source.roll(each));
        }),
      vectors,
    );
    expect(drawn.flat().length).toBeGreaterThan(0);
    expect(drawn).toEqual(vectors.map(({ faces }) => faces));
  });

  describe('the IndexedDB store', () => {
    storeContract(async () => {
      await page.evaluate(`indexedDB.deleteDatabase('tirada'); ${device}`);
      const store = await page.evaluateHandle(() => globalThis.device.deviceStore());
      // As JSON text, which carries half a character and the order of keys. A map goes as its pairs.
      async function call(method, ...given) {
        const text = await store.evaluate(
          async (inner, [name, json]) => {
            const result = await inner[name](...JSON.parse(json).map((each) => each ?? undefined));
            return JSON.stringify([result instanceof Map ? [...result] : result]);
          },
          [method, JSON.stringify(given, (_, value) => (value === Infinity ? Number.MAX_VALUE : value))],
        );
        return JSON.parse(text)[0] ?? undefined;
      }
      const plain = ['campaigns', 'append', 'read', 'forgetTickets', 'snapshot', 'saveSnapshot', 'close'];
      return {
        ...Object.fromEntries(plain.map((method) => [method, (...given) => call(method, ...given)])),
        vault: async (campaign) => new Map(await call('vault', campaign)),
        async appendAll(commits) {
          const all = [];
          for await (const commit of commits) all.push(commit);
          return call('appendAll', all);
        },
      };
    });
  });
});
