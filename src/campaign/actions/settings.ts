import { flag, json, optional } from '../../kit/field.ts';
import { readFields } from '../../kit/read-field.ts';
import { findNamed } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { joined } from '../../words/text.ts';
import type { Founding } from '../campaign.ts';
import type { Ledger } from '../ledger.ts';
import { setLink } from '../links.ts';
import { ONLY, seats, settingFields, settings } from '../records.ts';
import { defineCore } from '../request.ts';

/** The games that were named, with those whose sheets they read. */
function gamesNamed(ledger: Ledger, typed: readonly string[]) {
  const { games } = ledger.occasion.catalogue;
  const named = games.map((game) => ({ code: game.name, label: game.title, game }));
  const wanted = typed.map((name) => findNamed(name, named, { es: 'Juego', en: 'Game' }).game);
  if (wanted.length === 0)
    throw invalid('no-games', { es: 'Elige al menos un juego.', en: 'Choose at least one game.' }, { path: ['games'] });
  return games.filter((game) => wanted.some((each) => each === game || each.needs?.includes(game.name)));
}

/** A campaign's first action. */
export function found(ledger: Ledger, { name, games, ruleset, token }: Founding) {
  const chosen = readFields(settingFields, {
    name,
    games: games ?? ledger.occasion.catalogue.games.map((game) => game.name),
  });
  ledger.put(settings, ONLY, { ...chosen, games: gamesNamed(ledger, chosen.games).map((game) => game.name) });
  ledger.put(seats, ledger.seat.id, ledger.seat);
  ledger.adopt(ruleset, null);
  if (token !== undefined) setLink(ledger, ledger.seat.id, token);
  ledger.say({ es: `Empieza la campaña «${chosen.name}».`, en: `The campaign "${chosen.name}" begins.` });
}

const changeable = Object.entries(settingFields).map(([key, field]) => [key, optional<unknown>(field)] as const);

const configure = defineCore({
  id: 'campaign.configure',
  title: { es: 'Ajustar la campaña', en: 'Configure the campaign' },
  summary: {
    es: 'Cambia el nombre, los juegos, el dialecto de los dados o lo que pueden elegir los jugadores.',
    en: 'Changes the name, the games, the dice dialect, or what players may choose.',
  },
  example: { es: '--dialect roll20', en: '--dialect roll20' },
  role: 'master',
  cast: 'none',
  fields: Object.fromEntries(changeable),
  apply(ledger, input) {
    if (Object.keys(input).length === 0)
      throw invalid('no-change', { es: 'Indica qué quieres cambiar.', en: 'Say what to change.' });
    const changed = Object.assign(ledger.edit(settings, ONLY), input);
    changed.games = gamesNamed(ledger, changed.games).map((game) => game.name);
    const labels = joined(changeable.filter(([key]) => key in input).map(([, field]) => field.label));
    ledger.say({
      es: `Cambian los ajustes de la campaña: ${labels.es}.`,
      en: `The campaign's settings change: ${labels.en}.`,
    });
  },
});

const adopt = defineCore({
  id: 'campaign.adopt',
  title: { es: 'Adoptar un reglamento', en: 'Adopt a ruleset' },
  summary: { es: 'Cambia tablas y opciones de aquí en adelante.', en: 'Changes tables and options from now on.' },
  example: { es: '--overrides \'{"csystem":{"type":3}}\'', en: '--overrides \'{"csystem":{"type":3}}\'' },
  role: 'master',
  cast: 'none',
  fields: {
    overrides: json({ label: { es: 'Cambios al reglamento', en: 'Changes to the ruleset' } }),
    afresh: flag({
      label: { es: 'Partir de los valores originales', en: 'Start from the defaults' },
      help: { es: 'Descarta los cambios anteriores de esta campaña.', en: "Drops this campaign's earlier changes." },
    }),
  },
  apply(ledger, { overrides, afresh }) {
    ledger.adopt(overrides, afresh ? null : ledger.ruleset);
    ledger.say({ es: 'Cambia el reglamento de la campaña.', en: "The campaign's ruleset changes." });
  },
});

export const settingActions = [configure, adopt];
