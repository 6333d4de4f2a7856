import type { Field } from '../kit/field.ts';
import { readField, within } from '../kit/read-field.ts';
import { readRuleset } from '../kit/ruleset.ts';
import { sides } from '../kit/sides.ts';
import type { Entry } from '../proof/entry.ts';
import { invalid, Refusal } from '../words/refusal.ts';
import { asMaster, Campaign, type Credential, type Host } from './campaign.ts';
import type { Catalogue } from './catalogue.ts';
import { faultAt, historyOf, type Lines } from './history.ts';
import { nameIn } from './journal.ts';
import { entriesFor } from './log.ts';
import { challenges, MASTER, ONLY, rulesets, seats, settings } from './records.ts';
import { allIn, heldIn, rulesetIn, type State } from './state.ts';
import { type Commit, type Row, rowsAfter } from './store.ts';

/** All that a seat may see, as JSON Lines. Each line ends with its line break. */
export async function* exportCampaign(campaign: Campaign, credential: Credential = asMaster): AsyncGenerator<string> {
  await campaign.sync();
  for await (const entry of entriesFor(campaign, campaign.seatOf(credential))) yield `${JSON.stringify(entry)}\n`;
}

function checkShape(field: Field, value: unknown) {
  try {
    readField(field, value);
  } catch (error) {
    // Play may have grown a sheet past a limit on input, and its campaign must still come back.
    if (!(error instanceof Refusal && error.kind === 'limit')) throw error;
  }
}

/** A sound chain can still hold nonsense, since anyone can compute hashes. */
function refuseMisshapen({ collections, games }: Catalogue, state: State) {
  const founded = heldIn(state, settings, ONLY) && heldIn(state, rulesets, ONLY) && heldIn(state, seats, MASTER);
  if (!founded || !/^[\w-]+$/.test(state.campaign)) {
    throw invalid('bad-export', {
      es: 'El archivo no empieza por el principio de una campaña.',
      en: 'The file does not start where a campaign does.',
    });
  }
  readRuleset(games, rulesetIn(state));
  for (const [name, records] of state.records) {
    const field = collections.get(name)?.field;
    if (field) for (const { value } of records.values()) within(name, () => checkShape(field, value));
  }
}

const diverged = (name: string) =>
  invalid('diverged', {
    es: `Aquí ya hay una campaña «${name}» que ha seguido por otro camino. No se ha tocado: para conservar las dos, lleva esta a otro servidor o carpeta de datos.`,
    en: `A campaign "${name}" with a different history is already here. It is untouched: to keep both, take this one to another server or data folder.`,
  });

const BATCH = 500;

export interface Imported {
  campaign: Campaign;
  /** Entries that the store did not have. */
  added: number;
  /** Challenges dropped because their sealed bids are in no export. */
  cancelled: number;
}

/**
 * Restores an export, whole or not at all. If the store has the start of the same history it gains the rest, so
 * importing twice is harmless.
 */
export async function importCampaign(
  host: Host,
  lines: Lines,
  onProgress?: (entries: number) => void,
): Promise<Imported> {
  const steps = historyOf(lines);
  let state: State | undefined;
  let read = 0;

  async function nextBatch() {
    const entries: Entry[] = [];
    while (entries.length < BATCH) {
      const { value: step, done } = await steps.next();
      if (done) break;
      if (step.fault) throw invalid('bad-export', faultAt(step.line, step.fault), { line: step.line });
      state = step.state;
      entries.push(step.entry);
    }
    read += entries.length;
    onProgress?.(read);
    return entries;
  }

  let batch = await nextBatch();
  const id = (state as unknown as State).campaign;
  const current = () => state as State;
  let last: Row | undefined;
  // Passes over what the store has already, which must be the same entries.
  while (batch.length > 0) {
    const stored = await host.store.read(id, { after: last?.position ?? 0, limit: batch.length });
    if (stored.some(({ entry }, at) => entry.hash !== batch[at]?.hash)) throw diverged(nameIn(current()));
    last = stored.at(-1) ?? last;
    batch = batch.slice(stored.length);
    if (batch.length > 0) break;
    batch = await nextBatch();
  }

  const known = last?.position ?? 0;
  async function* commits(): AsyncGenerator<Commit> {
    for (; batch.length > 0; batch = await nextBatch()) {
      const [head, rows] = [last?.entry.hash ?? null, rowsAfter(last, batch)];
      last = rows.at(-1);
      yield {
        id,
        name: readField(settings.field, heldIn(current(), settings, ONLY)?.value).name,
        head,
        rows,
        vault: {},
      };
    }
    refuseMisshapen(host.catalogue, current());
  }
  if (batch.length > 0 && !(await host.store.appendAll(commits()))) throw diverged(nameIn(current()));

  const campaign = await Campaign.open(host, id);
  const added = read - known;
  const sealed =
    added > 0 ? allIn(campaign.state, challenges).filter(({ value }) => sides.some((side) => value[side].seal)) : [];
  for (const { key } of sealed)
    await campaign.submit(asMaster, { action: 'challenge.cancel', input: { challenge: key } });
  return { campaign, added, cancelled: sealed.length };
}
