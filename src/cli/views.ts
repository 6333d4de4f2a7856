import { calls, challenges, seats } from '../campaign/records.ts';
import { ownAudience } from '../campaign/seats.ts';
import { viewOf } from '../campaign/state.ts';
import { type Character, characters, findCharacter } from '../kit/character.ts';
import { type Game, notationValues } from '../kit/game.ts';
import { isObject, own } from '../kit/json.ts';
import type { Ruleset } from '../kit/ruleset.ts';
import type { Held, Panel, View } from '../kit/view.ts';
import type { ReadOptions } from '../notation/syntax.ts';
import { panelLines, sheetPanels } from '../render/account-lines.ts';
import type { Format } from '../render/formats.ts';
import { columns, type Line, styled } from '../render/lines.ts';
import { campaignPanels } from '../render/table.ts';
import { findNamed, storedName } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import type { Language } from '../words/text.ts';
import { catalogue, consult, readerOf, withCampaign } from './campaigns.ts';
import type { Call, Reply } from './command.ts';
import { checkFlags } from './dice-options.ts';
import { passagesReply } from './format-option.ts';
import { narrowed } from './narrowed.ts';

type ViewCall = Call<{ seat?: string; format?: Format; game?: string }>;

const gamesOf = (character: Character) => catalogue.games.filter((game) => game.sheet?.find(character));

function findGame(typed: string): Game {
  const aliases = (game: Game) => (game.name === 'gear' ? ['inventario', 'inventory', 'equipo'] : []);
  const named = catalogue.games.map((game) => ({ code: game.name, label: game.title, aliases: aliases(game), game }));
  return findNamed(typed, named, { es: 'Juego', en: 'Game' }).game;
}

/** A sheet may count something by a record's random key, as it does attempts at an obstacle: the name is given instead. */
function withNames(value: unknown, view: View): unknown {
  if (!isObject(value)) return value;
  const collections = catalogue.games.flatMap((game) => game.collections ?? []);
  const nameOf = (key: string) =>
    /^[\da-f]{12}$/.test(key) && collections.map((each) => own(view.get(each, key)?.value, 'name')).find(Boolean);
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [nameOf(key) || key, withNames(member, view)]),
  );
}

function sheetReport({ value, audience }: Held<Character>, view: View, only?: Game) {
  const { id: _id, name, description, npc, ...sheets } = value;
  const shown = only
    ? { [only.name]: sheets[only.name] }
    : { ...sheets, values: notationValues(catalogue.games, value, view.ruleset) };
  return { name, description, npc, hidden: audience !== 'table', ...(withNames(shown, view) as object) };
}

const panelReport = ({ title, rows }: Panel, language: Language) => ({
  title: title[language],
  rows: rows.map(({ label, value }) => ({ label: label[language], value: value[language] })),
});

function traitOf({ value, audience }: Held<Character>, language: Language): string {
  if (audience !== 'table') return { es: 'PNJ oculto', en: 'hidden NPC' }[language];
  return value.npc ? { es: 'PNJ', en: 'NPC' }[language] : '';
}

const viewFor = (call: ViewCall) =>
  withCampaign(call, (campaign) => ({
    view: viewOf(campaign.state, ownAudience(readerOf(campaign, call.input))),
    settings: campaign.settings,
  }));

export async function listCharacters(call: ViewCall): Promise<Reply> {
  const { language, input, globals } = call;
  checkFlags({ ...input, ...globals }, { apart: [['format', 'json']] });
  const { view } = await viewFor(call);
  const all = narrowed(view, globals.as)
    .list(characters)
    .sort((one, other) => one.value.name.localeCompare(other.value.name, 'es'));
  const playerOf = (id: string) => view.list(seats).find(({ value }) => value.characters.includes(id))?.value.name;
  const rows = all.map((held) => {
    const titles = gamesOf(held.value).map(({ title }) => title[language]);
    const about = [playerOf(held.key), traitOf(held, language), ...titles];
    return [styled('strong', held.value.name), about.filter(Boolean).join(' · ')];
  });
  const none = {
    es: 'Todavía no hay personajes. Tráelos de una hoja de cálculo con «tirada character import <archivo>».',
    en: 'There are no characters yet. Bring them from a spreadsheet with "tirada character import <file>".',
  };
  return passagesReply(
    input.format,
    () => all.map((held) => sheetReport(held, view)),
    () => [{ lines: all.length > 0 ? columns(rows, '', '') : [[none[language]]] }],
  );
}

/** A value answers to several names: these are the ones that the sheet itself shows, where it shows any. */
function notationLines(character: Character, ruleset: Ruleset, language: Language): Line[] {
  const names = gamesOf(character).flatMap((game) => {
    const values = game.values?.(character, ruleset) ?? {};
    const labels = (game.showSheet?.(character, ruleset) ?? []).flatMap(({ rows }) =>
      rows.map(({ label }) => label[language]),
    );
    const shown = labels.filter((label) => storedName(label, values));
    if (shown.length > 0) return shown;
    // Or a label follows a prefix, as in pa_Destreza and ap_Dexterity, with the Spanish one listed first.
    const keys = language === 'es' ? Object.keys(values) : Object.keys(values).toReversed();
    const prefixed = labels.flatMap((label) => keys.find((key) => key.endsWith(`_${label}`)) ?? []);
    return prefixed.length > 0 ? prefixed : Object.keys(values);
  });
  const typed = new Set(names.map((name) => `@${name.toLowerCase().replace(/[\s-]+/g, '_')}`));
  const heading = { es: 'Para usar en «tirada roll»', en: 'For use in "tirada roll"' }[language];
  return typed.size > 0 ? [[styled('faint', `${heading}: ${[...typed].join(' ')}`)]] : [];
}

/** A game that builds on another needs no sheet of its own until something is spent or carried. */
function withSheetOf({ sheet, needs = [] }: Game, character: Character): Character {
  if (!sheet || sheet.find(character)) return character;
  const bases = catalogue.games.filter(({ name }) => needs.includes(name)).map((base) => base.sheet);
  for (const needed of bases.length > 0 ? bases : [sheet]) needed?.of(character);
  const copy = { ...character };
  sheet.start(copy);
  return copy;
}

export async function showCharacter(call: ViewCall): Promise<Reply> {
  const { language, input, words, globals } = call;
  const typed = words.length > 0 ? words.join(' ') : globals.as;
  if (typed === undefined) {
    throw invalid('missing-argument', {
      es: 'Falta el nombre del personaje. Los tienes todos en «tirada character list».',
      en: 'The character\'s name is missing. "tirada character list" has them all.',
    });
  }
  const view = await withCampaign(call, ({ state }) => viewOf(state));
  const found = findCharacter(view, typed);
  const only = input.game === undefined ? undefined : findGame(input.game);
  const character = only ? withSheetOf(only, found) : found;
  const held = { ...(view.get(characters, character.id) as Held<Character>), value: character };
  const trait = traitOf(held, language);
  const heading: Line[] = [
    [styled('strong', character.name), trait && ` (${trait})`],
    ...(character.description && !only ? character.description.split('\n').map((line) => [line]) : []),
  ];
  const panels = sheetPanels(catalogue, character, view.ruleset, only?.name).map((panel) =>
    panelLines(panel, language),
  );
  const names = input.format || only ? [] : notationLines(character, view.ruleset, language);
  return passagesReply(
    input.format,
    () => sheetReport(held, view, only),
    () => [heading, ...panels, names].flatMap((lines) => (lines.length > 0 ? { lines } : [])),
  );
}

export async function showTable(call: ViewCall): Promise<Reply> {
  const { language, input, words } = call;
  const [only] = words.map(findGame);
  const { view, settings } = await viewFor(call);
  const games = only ? [only] : catalogue.games.filter(({ name }) => settings.games.includes(name));
  const panels = [
    ...(only ? [] : campaignPanels(catalogue, view)),
    ...games.flatMap((game) => game.showTable?.(view) ?? []),
  ];
  const empty: Line = [{ es: 'No hay nada en la mesa.', en: 'There is nothing on the table.' }[language]];
  const keyed = (held: Held<object>[]) => held.map(({ key, value }) => ({ key, ...value }));
  return passagesReply(
    input.format,
    () => ({
      panels: panels.map((panel) => panelReport(panel, language)),
      calls: keyed(view.list(calls)),
      challenges: keyed(view.list(challenges)),
    }),
    () => (panels.length > 0 ? panels.map((panel) => ({ lines: panelLines(panel, language) })) : [{ lines: [empty] }]),
  );
}

/** How the campaign reads dice notation: in its dialect, with the values of `--as`. Flags take precedence. */
export async function campaignReading(call: Call<ReadOptions>): Promise<ReadOptions> {
  const { ruleset, settings, character } = await consult(call);
  const { dialect = settings.dialect === 'none' ? undefined : settings.dialect, values = {} } = call.input;
  const read = Object.entries(character ? notationValues(catalogue.games, character, ruleset) : {});
  return { dialect, values: { ...Object.fromEntries(read.filter(([name]) => !storedName(name, values))), ...values } };
}
