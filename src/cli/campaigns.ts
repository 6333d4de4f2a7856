import { catalogueOf } from '../campaign/actions/index.ts';
import { asMaster, Campaign, type Host } from '../campaign/campaign.ts';
import { memoryStore } from '../campaign/memory-store.ts';
import { type Seat, seats } from '../campaign/records.ts';
import { allIn, viewOf } from '../campaign/state.ts';
import type { CampaignName } from '../campaign/store.ts';
import { games } from '../games/index.ts';
import { findCharacter } from '../kit/character.ts';
import { isUnused, openStore } from '../store/index.ts';
import { findNamed, matches } from '../words/names.ts';
import { ambiguous, invalid } from '../words/refusal.ts';
import { quoted, verbatim } from '../words/text.ts';
import type { Call } from './command.ts';

// This file brings in all of the campaign's code: import it from inside a command's `run`.

export const catalogue = catalogueOf(games);

type Caller = Pick<Call, 'globals' | 'terminal'>;

/** Lends the store that `--data` names. Without `create`, a missing one reads as empty and is not made. */
export async function withStore<Result>(
  { globals, terminal }: Caller,
  use: (host: Host) => Result | Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  const data = globals.data || terminal.env.TIRADA_DATA;
  const store = !create && (await isUnused(data)) ? memoryStore() : await openStore(data);
  try {
    return await use({ store, catalogue });
  } finally {
    await store.close();
  }
}

const asChoices = (all: readonly CampaignName[]) => all.map(({ id, name }) => ({ code: id, label: verbatim(name) }));

function chosenId(all: readonly CampaignName[], typed: string | undefined): string {
  const [first, second] = all;
  if (!first) {
    throw invalid('no-campaign', {
      es: 'Todavía no hay ninguna campaña. Crea una con «tirada campaign new <nombre>», o prueba con «tirada campaign demo».',
      en: 'There is no campaign yet. Make one with "tirada campaign new <name>", or try "tirada campaign demo".',
    });
  }
  if (typed) return findNamed(typed, asChoices(all), { es: 'Campaña', en: 'Campaign' }).code;
  if (!second) return first.id;
  const rewrites = all.map(({ name }) => name);
  const names = rewrites.slice(0, 12).join(', ') + (all.length > 12 ? '…' : '.');
  const text = {
    es: `Hay varias campañas; elige una con --campaign o TIRADA_CAMPAIGN: ${names}`,
    en: `There are several campaigns; choose one with --campaign or TIRADA_CAMPAIGN: ${names}`,
  };
  throw ambiguous('which-campaign', text, { rewrites });
}

/** Lends the campaign that `--campaign` names, or the only one. Its store is closed when `use` ends. */
export const withCampaign = <Result>(call: Caller, use: (campaign: Campaign) => Result | Promise<Result>) =>
  withStore(call, async (host) => {
    const id = chosenId(await host.store.campaigns(), call.globals.campaign ?? call.terminal.env.TIRADA_CAMPAIGN);
    return use(await Campaign.open(host, id));
  });

export async function refuseTakenName({ store }: Host, name: string, exceptId?: string) {
  const others = (await store.campaigns()).filter(({ id }) => id !== exceptId);
  if (matches(name, asChoices(others)).length === 0) return;
  const { es, en } = quoted(name);
  throw invalid('campaign-exists', {
    es: `Ya hay una campaña que se llama ${es}. Elige otro nombre.`,
    en: `There is already a campaign called ${en}. Choose another name.`,
  });
}

/** The campaign's rules and settings, and the character that `--as` names, for a command that writes nothing. */
export const consult = (call: Caller) =>
  withCampaign(call, ({ state, settings }) => {
    const view = viewOf(state);
    const { as } = call.globals;
    return { ruleset: view.ruleset, settings, character: as === undefined ? undefined : findCharacter(view, as) };
  });

/** Whose eyes to read with. What is formatted gets pasted where players read it, so by default it holds no secret. */
export function readerOf(campaign: Campaign, { seat, format }: { seat?: string; format?: string }): Seat {
  const master = campaign.seatOf(asMaster);
  if (seat === undefined) return format ? { ...master, id: '', role: 'spectator' } : master;
  const named = allIn(campaign.state, seats).map(({ key, value }) => ({ code: key, label: verbatim(value.name) }));
  return campaign.seatOf({ seat: findNamed(seat, named, seats.field.label).code });
}
