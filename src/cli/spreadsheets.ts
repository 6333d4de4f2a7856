import { asMaster, type Campaign } from '../campaign/campaign.ts';
import { emptyState, viewOf } from '../campaign/state.ts';
import { games } from '../games/index.ts';
import { reworded } from '../kit/reword.ts';
import { readRuleset } from '../kit/ruleset.ts';
import type { View } from '../kit/view.ts';
import { exportCsv, importLines, importReport } from '../render/spreadsheet.ts';
import { exportRows } from '../sheets/export.ts';
import { type ImportPlan, planImport } from '../sheets/import.ts';
import { type GameLayout, layoutsOf } from '../sheets/layouts.ts';
import { MOST_BYTES } from '../sheets/limits.ts';
import { ambiguous, invalid, Refusal } from '../words/refusal.ts';
import { inBoth } from '../words/text.ts';
import { withCampaign, withStore } from './campaigns.ts';
import type { Call, Reply } from './command.ts';
import { readBytes } from './files.ts';
import { narrowed } from './narrowed.ts';
import { print } from './terminal.ts';

type ImportCall = Call<{ worksheet?: string; dryRun: boolean; yaml?: boolean }>;

const layouts = layoutsOf(games);
const noBooks = () => viewOf(emptyState(''));

/** What is part of the ruleset can do without a campaign, unless one is asked for by name. */
async function standsAlone(call: Pick<Call, 'globals' | 'terminal'>, layout: GameLayout | undefined) {
  if (!layout?.inRuleset || (call.globals.campaign ?? call.terminal.env.TIRADA_CAMPAIGN)) return false;
  return withStore(call, async ({ store }) => (await store.campaigns()).length === 0);
}

const remedies = new Map<string, (choices: string[]) => string>([
  ['ambiguous-kind', (choices) => `--game ${choices.join('|')}`],
  ['ambiguous-worksheet', () => '--worksheet'],
  ['other-kind', ([kind]) => `tirada ${kind} import`],
]);

async function planFor({ words: [path = '-'], input }: ImportCall, bytes: Uint8Array, kind: string, view: View) {
  try {
    return await planImport(bytes, { games, view, kind, worksheet: input.worksheet });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const remedy = remedies.get(error.code)?.(error.detail.rewrites ?? []);
    throw reworded(error, (words) => `${path}: ${words}${remedy ? ` (${remedy})` : ''}`);
  }
}

const endings = {
  saved: { es: 'Importación guardada.', en: 'Imported.' },
  rehearsed: { es: 'Era un ensayo: no se ha guardado nada.', en: 'That was a dry run: nothing was saved.' },
  idle: { es: 'No cambia nada, así que no se ha guardado nada.', en: 'Nothing changes, so nothing was saved.' },
};

async function submitted(campaign: Campaign, plan: ImportPlan, { input, language }: ImportCall): Promise<Reply> {
  const request = input.dryRun ? undefined : plan.request;
  if (request) await campaign.submit(asMaster, request);
  const ending = endings[request ? 'saved' : plan.request ? 'rehearsed' : 'idle'];
  return {
    json: () => ({ ...importReport(plan, language), saved: request !== undefined }),
    text: () => [...importLines(plan, language), [ending[language]]],
  };
}

/** The ruleset goes to standard output, and the warnings apart from it. */
async function asRuleset(plan: ImportPlan, { game }: GameLayout, { terminal, language }: ImportCall): Promise<Reply> {
  const { rulesetYaml, valuesInForce } = await import('../kit/ruleset-yaml.ts');
  const ruleset = readRuleset(games, plan.request?.input?.overrides);
  const shown = games.filter(({ name }) => name === game);
  print(
    terminal,
    'stderr',
    plan.warnings.map((warning) => [warning[language]]),
  );
  return { json: () => valuesInForce(shown, ruleset), text: () => rulesetYaml(shown, ruleset, language) };
}

export async function importFile(call: ImportCall, kind: string): Promise<Reply> {
  const bytes = await readBytes(call.words[0] as string, MOST_BYTES);
  const layout = layouts.find(({ name }) => name === kind);
  if (layout && (call.input.yaml || (await standsAlone(call, layout)))) {
    return asRuleset(await planFor(call, bytes, kind, noBooks()), layout, call);
  }
  return withCampaign(call, async (campaign) =>
    submitted(campaign, await planFor(call, bytes, kind, viewOf(campaign.state)), call),
  );
}

/** The one game that has any sheets. */
function inUse(view: View): GameLayout {
  const used = layouts.filter((layout) => layout.characters && layout.write(view, 'en').rows.length > 0);
  const [only, another] = used;
  if (!only) throw invalid('nothing-to-export', { es: 'Aún no hay fichas.', en: 'There are no sheets yet.' });
  if (!another) return only;
  const rewrites = used.map(({ name }) => name);
  const ask = {
    es: 'Hay fichas de varios juegos, y cada uno tiene sus columnas. Elige uno con --game',
    en: 'There are sheets of several games, each with its own columns. Choose one with --game',
  };
  const text = inBoth((language) => `${ask[language]}: ${rewrites.join(', ')}.`);
  throw ambiguous('ambiguous-kind', text, { rewrites });
}

export async function exportFile(call: Call, kind: string | undefined): Promise<Reply> {
  const named = layouts.find(({ name }) => name === kind);
  const all = (await standsAlone(call, named)) ? noBooks() : await withCampaign(call, ({ state }) => viewOf(state));
  const view = named && !named.characters ? all : narrowed(all, call.globals.as);
  const layout = named ?? inUse(view);
  return { json: () => exportRows(layout, view, call.language), text: () => exportCsv(layout, view, call.language) };
}
