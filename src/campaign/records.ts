import type { Role } from '../kit/action.ts';
import {
  choice,
  type Field,
  type Fields,
  flag,
  group,
  integer,
  json,
  list,
  name,
  optional,
  text,
  type Values,
} from '../kit/field.ts';
import type { Collection } from '../kit/view.ts';
import type { Secret } from '../proof/seal.ts';
import { labelled } from '../words/names.ts';
import { type Text, verbatim } from '../words/text.ts';

/** The key in a collection that has one record. */
export const ONLY = 'campaign';

const collection = <Members extends Fields>(
  name: string,
  label: Text,
  fields: Members,
  traits: Pick<Collection, 'permanent' | 'quiet'> = { quiet: true },
): Collection<Values<Members>> => ({ name, field: group(fields, { label }), ...traits });

const code = (key: string) => name({ label: verbatim(key) });
const terms = json({ label: verbatim('terms') }) as Field<Record<string, unknown>>;
const characterRef = group({ id: code('id'), name: code('name') }, { label: verbatim('character') });
const secretFields = { terms, salt: code('salt') };
export const nameField = name({ label: { es: 'Nombre', en: 'Name' } });
export const noteField = text({ label: { es: 'Nota', en: 'Note' } });

export const settingFields = {
  name: nameField,
  games: list(name({ label: { es: 'Juego', en: 'Game' } }), { label: { es: 'Juegos', en: 'Games' } }),
  dialect: optional(
    choice(
      labelled({ none: { es: 'ninguno', en: 'none' }, roll20: verbatim('Roll20'), foundry: verbatim('Foundry') }),
      {
        label: { es: 'Dialecto de los dados', en: 'Dice dialect' },
      },
    ),
  ),
  playersModify: flag({
    label: { es: 'Los jugadores eligen modificadores', en: 'Players choose modifiers' },
    default: true,
  }),
  playersSetDifficulty: flag({
    label: { es: 'Los jugadores eligen la dificultad', en: 'Players choose the difficulty' },
    default: true,
  }),
  playersTypeDice: flag({
    label: { es: 'Los jugadores usan sus propios dados', en: 'Players use their own dice' },
    default: true,
  }),
};
export const settings = collection('settings', { es: 'Campaña', en: 'Campaign' }, settingFields);
export type CampaignSettings = Values<typeof settingFields>;

/** The whole ruleset in force, so that a later change of defaults leaves the campaign as it was. */
export const rulesets: Collection = { name: 'ruleset', field: json({ label: { es: 'Reglamento', en: 'Ruleset' } }) };

export const roleLabels: Record<Role, Text> = {
  master: { es: 'máster', en: 'game master' },
  referee: { es: 'ayudante', en: 'assistant referee' },
  player: { es: 'jugador', en: 'player' },
  spectator: { es: 'espectador', en: 'spectator' },
};
export const roleField = choice(labelled(roleLabels), { label: { es: 'Papel', en: 'Role' }, default: 'player' });

const seatFields = {
  id: code('id'),
  name: nameField,
  role: roleField,
  characters: list(code('id'), { label: { es: 'Personajes', en: 'Characters' } }),
  /** How many links it has had, so that a new one shows in the log. */
  links: integer({ label: verbatim('links') }),
  revoked: flag({ label: verbatim('revoked') }),
};
export type Seat = Values<typeof seatFields>;
export const seats = collection('seats', { es: 'Asiento', en: 'Seat' }, seatFields, { permanent: true, quiet: true });

/** The seat that a campaign starts with, and that the command line and the server's owner act as. */
export const MASTER = 'master';

/** What the table knows of a secret. */
export const seals = collection(
  'seals',
  { es: 'Sello', en: 'Seal' },
  {
    subject: text({ label: verbatim('subject') }),
    seal: code('seal'),
    opened: optional(group(secretFields, { label: verbatim('opened') })),
  },
);

/** The referees' half of each seal, under the same key. */
export const secrets: Collection<Secret> = collection('secrets', { es: 'Secreto', en: 'Secret' }, secretFields);

export const visibilityField = choice(
  labelled({
    public: { es: 'pública', en: 'public' },
    private: { es: 'privada', en: 'private' },
    blind: { es: 'a ciegas', en: 'blind' },
  }),
  { label: { es: 'Quién la ve', en: 'Who sees it' }, default: 'public' },
);

const callFields = {
  action: code('action'),
  as: characterRef,
  vs: optional(characterRef),
  input: terms,
  /** Which terms are under the seal of the same key. */
  hidden: list(code('term'), { label: verbatim('hidden') }),
  visibility: visibilityField,
  /** The player may choose no modifier, difficulty or dice. */
  fixed: flag({ label: verbatim('fixed') }),
  ruleset: code('ruleset'),
  note: optional(noteField),
};
export type Call = Values<typeof callFields>;
/** Rolls that a referee has asked for and nobody has made yet. */
export const calls = collection('calls', { es: 'Tirada pedida', en: 'Called roll' }, callFields);

const contender = group({ character: characterRef, seal: optional(code('seal')) }, { label: verbatim('side') });
const challengeFields = {
  action: code('action'),
  first: contender,
  second: contender,
  input: terms,
  chosen: list(code('term'), { label: verbatim('chosen') }),
  note: optional(noteField),
};
export type Challenge = Values<typeof challengeFields>;
/** Contests that wait for a bid. The log holds only each bid's seal: the bid itself is in the vault until it opens. */
export const challenges = collection('challenges', { es: 'Desafío', en: 'Challenge' }, challengeFields, {
  permanent: true,
  quiet: true,
});

/** Each seat's unspent ticket for an audience, seen by that audience. */
export const tickets = collection(
  'tickets',
  { es: 'Boleto', en: 'Ticket' },
  { ticket: code('ticket') },
  { permanent: true, quiet: true },
);

export const coreCollections: readonly Collection[] = [
  settings,
  rulesets,
  seats,
  seals,
  secrets,
  calls,
  challenges,
  tickets,
];
