import type { Campaign } from '../campaign/campaign.ts';
import { actsIn, entriesFor, type LogFilter, passes } from '../campaign/log.ts';
import type { Seat } from '../campaign/records.ts';
import { allIn, viewOf } from '../campaign/state.ts';
import { characters, findCharacter, namedCharacters } from '../kit/character.ts';
import { within } from '../kit/read-field.ts';
import type { Entry } from '../proof/entry.ts';
import { type Account, accountOf, permalink } from '../render/account.ts';
import { accountLines } from '../render/account-lines.ts';
import { formattedStream, type Passage } from '../render/formats.ts';
import { jsonText, type Line, styled } from '../render/lines.ts';
import { asNamed, findNamed, matches, type Named } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import { verbatim } from '../words/text.ts';
import { catalogue, readerOf, withCampaign } from './campaigns.ts';
import type { Call } from './command.ts';
import type { LogFlags } from './commands/log.ts';
import { localTime, periodOf } from './dates.ts';
import { checkFlags } from './dice-options.ts';
import { passageLines, serverUrl } from './format-option.ts';
import { pour } from './streams.ts';
import { print } from './terminal.ts';

const USUAL_LIMIT = 20;

function kindOf(typed: string): string {
  const ids = [...catalogue.actions.keys(), 'campaign.create'];
  const otherNames: Record<string, string[]> = { roll: ['rolls', 'tiradas'], correct: ['correction', 'corrección'] };
  const kinds = asNamed(new Set([...ids.map((id) => id.split('.', 1)[0] as string), ...ids])).map(({ code, label }) => {
    const { es, en } =
      (catalogue.actions.get(code) ?? catalogue.games.find(({ name }) => name === code))?.title ?? label;
    return { code, label, aliases: [code.replace('.', ' '), es, en, ...(otherNames[code] ?? [])] };
  });
  // A game's roll may be titled just "Roll" too.
  const [everyRoll] = matches(
    typed,
    kinds.filter(({ code }) => code === 'roll'),
  );
  return (everyRoll ?? findNamed(typed, kinds, { es: 'Tipo', en: 'Kind' })).code;
}

/** A character who has left the campaign, or changed name, is still in its log. */
async function characterId(campaign: Campaign, reader: Seat, typed: string): Promise<string> {
  const present = namedCharacters(allIn(campaign.state, characters));
  const past = new Map<string, Named>();
  if (matches(typed, present).length === 0) {
    for await (const { as } of entriesFor(campaign, reader)) {
      const named = as && { code: as.id, label: verbatim(as.name) };
      if (named && matches(typed, [named]).length > 0) past.set(named.code, named);
    }
  }
  if (past.size > 0) return findNamed(typed, [...past.values()], characters.field.label).code;
  return findCharacter(viewOf(campaign.state), typed).id;
}

function periodIn(input: LogFlags): Pick<LogFilter, 'since' | 'until'> {
  const period = (key: 'since' | 'until') => {
    const typed = input[key];
    return typed === undefined ? undefined : within(key, () => periodOf(typed));
  };
  const [start, end] = [period('since')?.start, period('until')?.end];
  if (start && end && start >= end) {
    throw invalid('bad-date', { es: '--since es posterior a --until.', en: '--since is later than --until.' });
  }
  // Years past 9999 would not sort as text.
  return { since: start?.toISOString(), until: end && end.getUTCFullYear() <= 9999 ? end.toISOString() : undefined };
}

interface Shown {
  entries: Entry[];
  undone: boolean;
}

/** Reads back to where the stretch starts, noting what was undone, so that it can then be streamed in order. */
async function stretchOf(campaign: Campaign, reader: Seat, filter: LogFilter, limit: number) {
  const wanted = (act: Entry[]) => act[0]?.action !== 'ticket' && passes(act, filter);
  const undone = new Set<string>();
  let count = 0;
  let after: string | undefined;
  for await (const act of actsIn(entriesFor(campaign, reader, { newestFirst: true }))) {
    for (const { undoes } of act) if (undoes) undone.add(undoes);
    if (!wanted(act)) continue;
    if (count === limit) {
      after = act[0]?.hash;
      break;
    }
    count += 1;
  }
  async function* acts(): AsyncGenerator<Shown> {
    let left = count;
    for await (const entries of actsIn(entriesFor(campaign, reader, { after }))) {
      if (left === 0) return;
      if (!wanted(entries)) continue;
      left -= 1;
      yield { entries, undone: entries.some(({ act }) => undone.has(act)) };
    }
  }
  return { acts: acts(), count, isCut: after !== undefined };
}

async function* jsonPieces(acts: AsyncIterable<Shown>) {
  let before = '';
  yield '[';
  for await (const { entries, undone } of acts) {
    yield before + entries.map((entry) => jsonText(undone ? { ...entry, undone } : entry)).join(',');
    before = ',';
  }
  yield ']\n';
}

async function* passagesOf(acts: AsyncIterable<Shown>, id: string, call: Call<LogFlags>): AsyncGenerator<Passage> {
  const [{ language, input }, url] = [call, serverUrl(call)];
  for await (const { entries, undone } of acts) {
    const account = accountOf(catalogue, entries) as Account;
    const { at, act } = account.entry;
    const footer = [localTime(at), ...(input.format ? [] : [`id ${act}`])];
    yield { lines: accountLines(account, { language, undone, footer }), link: permalink(url, id, account) };
  }
}

/** Lines as `print` would write them, colours and all. */
function painted({ terminal }: Call<LogFlags>, lines: readonly Line[]): string {
  let text = '';
  const stdout = { isTTY: terminal.stdout.isTTY, write: (piece: string) => (text += piece) };
  print({ ...terminal, stdout }, 'stdout', lines);
  return text;
}

async function* terminalPieces(passages: AsyncIterable<Passage>, call: Call<LogFlags>) {
  let gap: Line[] = [];
  for await (const passage of passages) {
    yield painted(call, [...gap, ...passageLines(passage)]);
    gap = [[]];
  }
}

export function showLog(call: Call<LogFlags>): Promise<undefined> {
  const { input, globals, terminal, language } = call;
  checkFlags(
    { ...input, ...globals },
    {
      apart: [
        ['all', 'limit'],
        ['character', 'as'],
        ['format', 'json'],
      ],
    },
  );
  const { format, character = globals.as, limit = input.all || input.since ? Infinity : USUAL_LIMIT } = input;
  const filter: LogFilter = { ...periodIn(input), kind: input.kind && kindOf(input.kind) };
  return withCampaign(call, async (campaign) => {
    const reader = readerOf(campaign, input);
    if (character !== undefined) filter.character = await characterId(campaign, reader, character);
    const { acts, count, isCut } = await stretchOf(campaign, reader, filter, limit);
    const passages = passagesOf(acts, campaign.id, call);
    const pieces = format ? formattedStream(passages, format) : terminalPieces(passages, call);
    await pour(terminal, globals.json ? jsonPieces(acts) : pieces);
    const remark =
      count === 0
        ? { es: 'No hay nada así en el registro.', en: 'There is nothing like that in the log.' }
        : isCut &&
          input.limit === undefined && {
            es: `Son las últimas ${count} acciones; con --all salen todas.`,
            en: `These are the latest ${count} actions; --all shows every one.`,
          };
    if (remark && !globals.json) print(terminal, 'stderr', [[styled('faint', remark[language])]]);
    return undefined;
  });
}
