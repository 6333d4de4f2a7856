import { type Answer, asMaster, type Campaign } from '../campaign/campaign.ts';
import { calls, challenges, visibilityField } from '../campaign/records.ts';
import type { ActionRequest } from '../campaign/request.ts';
import { allIn, viewOf } from '../campaign/state.ts';
import { seatLink } from '../client/links.ts';
import { type Action, isRoll } from '../kit/action.ts';
import { findCharacter } from '../kit/character.ts';
import { readField } from '../kit/read-field.ts';
import { reworded } from '../kit/reword.ts';
import { namesFor } from '../kit/rule.ts';
import { type Account, accountOf, permalink } from '../render/account.ts';
import { accountLines } from '../render/account-lines.ts';
import { type Line, styled } from '../render/lines.ts';
import { matches } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import type { Language, Text } from '../words/text.ts';
import type { RequestFlags } from './action-fields.ts';
import { catalogue, withCampaign } from './campaigns.ts';
import type { Call, Reply } from './command.ts';
import { solvedReply, wantsOdds } from './commands/rule.ts';
import { checkFlags, diceOptions } from './dice-options.ts';
import { passagesReply, serverUrl } from './format-option.ts';
import { print } from './terminal.ts';

function jsonOrText(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return typed;
  }
}

const lastWord = [{ code: 'last', label: { es: 'última', en: 'last' }, aliases: ['último'] }];

function callKey({ state }: Campaign, action: Action, typed: string | undefined, as: string | undefined) {
  if (typed === undefined || matches(typed, lastWord).length === 0) return typed;
  const id = as && findCharacter(viewOf(state), as).id;
  const pending = allIn(state, calls).filter(({ value }) => value.action === action.id && value.as.id === id);
  return pending.at(-1)?.key ?? typed;
}

function requestOf(campaign: Campaign, action: Action, { input, typed, globals: { as } }: Call): ActionRequest {
  const flags: RequestFlags = input;
  const { vs, note, hide, dice, seed } = flags;
  checkFlags(flags, {
    apart: [
      ['private', 'blind'],
      ['vs', 'against'],
      ...(['private', 'blind'] as const).map((key) => [key, 'visibility'] as const),
      ...(['private', 'blind', 'visibility'] as const).map((key) => [key, 'call'] as const),
    ],
  });
  const seenBy = flags.private ? 'private' : flags.blind ? 'blind' : flags.visibility;
  const given = Object.entries(action.fields).flatMap(([key, { kind }]) => {
    const value = typed[key] ?? (key === 'against' ? vs : undefined);
    return value === undefined ? [] : [[key, kind === 'json' ? jsonOrText(value) : value]];
  });
  return {
    action: action.id,
    input: Object.fromEntries(given),
    as,
    vs: action.cast === 'two' ? vs : undefined,
    note,
    hide,
    call: callKey(campaign, action, flags.call, as),
    visibility: seenBy === undefined ? undefined : readField(visibilityField, seenBy),
    dice: diceOptions({ dice, seed }).dice,
    seed,
  };
}

function accountReport({ entry, ruling, lines, changes, remarks, label, number }: Account, language: Language) {
  const { act, action, as, vs, note, roll } = entry;
  const inLanguage = (text: Text) => text[language];
  return {
    ...(roll &&
      ruling && {
        outcome: roll.outcome,
        dice: roll.dice,
        standIns: roll.standIns ?? [],
        ruling: {
          working: ruling.working.map(inLanguage),
          verdict: ruling.verdict[language],
          tone: ruling.tone,
          consequences: ruling.consequences.map(inLanguage),
        },
      }),
    ...{ act, action, as: as?.name, vs: vs?.name, note, label, number },
    lines: lines.map(inLanguage),
    changes: changes.map(inLanguage),
    remarks: remarks.map(inLanguage),
  };
}

/** The called roll or challenge that an action left waiting. */
const keyLeftBy = ({ entries }: Answer) =>
  entries
    .flatMap(({ changes }) => changes)
    .find(({ collection, path, to }) => [calls.name, challenges.name].includes(collection) && path.length === 0 && to)
    ?.key;

function tokenLines(token: string, url: string | undefined, language: Language): Line[] {
  const heading = url
    ? { es: 'Su enlace, que solo se muestra ahora:', en: 'Their link, shown only now:' }
    : {
        es: 'Su enlace, que solo se muestra ahora, es la dirección del servidor seguida de:',
        en: "Their link, shown only now, is the server's address followed by:",
      };
  return [[`  ${heading[language]}`], ['  ', styled('accent', seatLink(url ?? '', token))]];
}

/** What an action did, for `--json`, a terminal or `--format`. `url` is the server's, for links. */
export function answerReply(campaign: Campaign, answer: Answer, call: Call<RequestFlags>, url?: string): Reply {
  const { entries, token, refusal } = answer;
  const { language, input } = call;
  const voided = { es: 'La tirada consta como anulada.', en: 'The roll is logged as void.' };
  if (refusal) throw reworded(refusal, (words, each) => `${words} ${voided[each]}`);
  const account = accountOf(catalogue, entries) as Account;
  const link = permalink(url, campaign.id, account);
  const key = keyLeftBy(answer);
  const json = () => ({
    ...accountReport(account, language),
    key,
    token,
    link: token && url ? seatLink(url, token) : link,
    entries,
  });
  const secret = token ? tokenLines(token, url, language) : [];
  if (input.format) {
    // This gets pasted where players read it: it says only what the table was told, and never holds a seat's link.
    if (token) print(call.terminal, 'stderr', secret);
    const told =
      accountOf(
        catalogue,
        entries.filter(({ audience }) => audience === 'table'),
      ) ?? account;
    return passagesReply(input.format, json, () => [{ lines: accountLines(told, { language }), link }]);
  }
  const { roll, audience, act } = account.entry;
  const footer = [
    ...(roll && audience !== 'table' ? [`id ${act}`] : []),
    ...(key ? [`${{ es: 'clave', en: 'key' }[language]} ${key}`] : []),
  ];
  return passagesReply(undefined, json, () => [
    { lines: [...accountLines(account, { language, footer }), ...secret], link },
  ]);
}

async function preview(campaign: Campaign, request: ActionRequest, call: Call) {
  const found = await campaign.preview(asMaster, request);
  const view = viewOf(campaign.state);
  // A called roll brings its own cast.
  const called = request.call === undefined ? undefined : view.get(calls, request.call)?.value;
  const [as, vs] = [called?.as.id ?? request.as, called?.vs?.id ?? request.vs].map((typed) =>
    typed === undefined ? undefined : findCharacter(view, typed),
  );
  if (found) return solvedReply(found.rule, found.terms, view.ruleset, call, namesFor(as, vs));
  throw invalid('no-odds', {
    es: 'Las probabilidades de esta tirada dependen de un dato sellado.',
    en: "This roll's odds depend on a sealed term.",
  });
}

/** Does an action as the game master or, with `--odds`, only gives its chances. */
export function act(action: Action, call: Call, before?: (campaign: Campaign) => Promise<void>): Promise<Reply> {
  if (action.cast === 'none' && call.globals.as !== undefined) {
    const advice =
      'to' in action.fields
        ? { es: 'Cambia --as por --to.', en: 'Use --to instead of --as.' }
        : { es: 'Quita --as.', en: 'Drop --as.' };
    throw invalid('misplaced', {
      es: `${action.title.es}: no se hace en nombre de un personaje. ${advice.es}`,
      en: `${action.title.en}: this is not done as a character. ${advice.en}`,
    });
  }
  const previews = isRoll(action) && wantsOdds(call);
  const url = serverUrl(call);
  return withCampaign(call, async (campaign) => {
    await before?.(campaign);
    const request = requestOf(campaign, action, call);
    if (previews) return preview(campaign, { ...request, seed: undefined }, call);
    return answerReply(campaign, await campaign.submit(asMaster, request), call, url);
  });
}
