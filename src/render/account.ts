import type { Catalogue } from '../campaign/catalogue.ts';
import type { Played } from '../dice/dice.ts';
import { namesFor, type Ruling } from '../kit/rule.ts';
import { describeSetting, standInLine } from '../kit/ruleset.ts';
import { type Label, labelOf, replay, rollFault, ruleOf } from '../proof/check-roll.ts';
import type { CharacterRef, Disclosure, Entry, RollRecord } from '../proof/entry.ts';
import { faults } from '../proof/faults.ts';
import { joined, type Text, verbatim } from '../words/text.ts';
import { changeText, valueText } from './changes.ts';

/** One action as a reader of the log gets it: all of its entries that they may see, put into words. */
export interface Account {
  /** The entry that tells most. */
  entry: Entry;
  /** The entry of a public roll, which a permanent link names. */
  publicEntry?: Entry;
  title: Text;
  /** Who acted, and against whom. */
  cast?: Text;
  note?: string;
  thrown?: Pick<Played, 'dice' | 'parts'>;
  ruling?: Ruling;
  /** What the action said. */
  lines: Text[];
  /** The changes to the books, value by value. */
  changes: Text[];
  /** Small print: stand-ins, a player's choices, secrecy. */
  remarks: Text[];
  /** Absent when the roll does not check out; a remark then says why. */
  label?: Label;
  /** Its place among its character's public rolls. */
  number?: number;
}

/** For a rule that has been mended since, or that this version lacks: the stored outcome as it stands. */
const bareRuling = (outcome: unknown): Ruling => ({
  working: [{ es: 'Tirada hecha con otra versión de la regla.', en: 'Rolled under another version of the rule.' }],
  verdict: valueText(undefined, outcome),
  tone: 'neutral',
  consequences: [],
});

function explained(
  { rules }: Catalogue,
  { as, vs, roll }: Entry,
  told: RollRecord | Disclosure,
): Pick<Account, 'thrown' | 'ruling'> {
  const names = namesFor(as, vs);
  const rule = ruleOf(rules, told);
  const played = roll && rule && replay(rule, roll.terms, roll.dice);
  const ruling = played
    ? rule?.explain(played, names)
    : roll
      ? undefined
      : rule?.secrecy?.explain(told.outcome as object, names);
  return { thrown: played ?? { dice: told.dice ?? [], parts: [] }, ruling: ruling ?? bareRuling(told.outcome) };
}

function choicesRemark({ actions }: Catalogue, { rule, chosen, input }: RollRecord | Disclosure): Text | undefined {
  if (!chosen) return undefined;
  const fields = [...actions.values()].find((action) => 'rule' in action && action.id === rule)?.fields ?? {};
  const { es, en } = joined(
    chosen.map((key) => {
      if (key === 'dice') return { es: 'sus propios dados', en: 'their own dice' };
      const label = fields[key]?.label ?? verbatim(key);
      return input[key] === undefined ? label : joined([label, valueText(fields[key], input[key])], ' ');
    }),
  );
  return { es: `Elección del jugador: ${es}.`, en: `The player's choice: ${en}.` };
}

function standInsRemark({ games }: Catalogue, paths: readonly string[] = []) {
  return standInLine(
    paths.map((path) => {
      const [game, ...steps] = path.split('.');
      const settings = games.find(({ name }) => name === game)?.settings;
      return { path, label: settings ? describeSetting(settings, steps).label : verbatim(path) };
    }),
  );
}

function secrecyRemark(entry: Entry, entries: readonly Entry[]): Text | undefined {
  if (entry.reveals) return { es: 'Tirada secreta, revelada ahora.', en: 'A secret roll, now revealed.' };
  if (entries.some(({ disclosure }) => disclosure)) {
    return entry.roll
      ? { es: 'La mesa solo conoce parte de esta tirada.', en: 'The table knows only part of this roll.' }
      : { es: 'Tirada con datos ocultos, bajo sello.', en: 'Rolled against hidden terms, under seal.' };
  }
  if (entry.audience === 'referees') return { es: 'Solo lo ven los árbitros.', en: 'Only the referees see this.' };
  if (entry.audience === 'table') return undefined;
  return { es: 'En privado, entre un jugador y los árbitros.', en: 'In private, between one player and the referees.' };
}

const waitingRemark = {
  es: 'La ficha no cambia hasta que se revele la tirada.',
  en: 'The sheet does not change until the roll is revealed.',
};

const voidedLine = {
  es: 'Tirada anulada: no llegó a resolverse y no cuenta.',
  en: 'Voided roll: it was never resolved, and does not count.',
};

export const castText = (as: CharacterRef, vs?: CharacterRef): Text =>
  vs ? { es: `${as.name} contra ${vs.name}`, en: `${as.name} against ${vs.name}` } : verbatim(as.name);

const weight = ({ roll, disclosure, as, lines }: Entry) =>
  roll ? 1000 : disclosure ? 100 + Object.keys(disclosure.outcome).length : as ? 2 : lines ? 1 : 0;

/** Nothing for an action with nothing to tell, such as a ticket being issued. `own` is whether the reader pledged it. */
export function accountOf(catalogue: Catalogue, entries: readonly Entry[], own = false): Account | undefined {
  const [entry] = entries.toSorted((one, other) => weight(other) - weight(one));
  if (!entry || entry.action === 'ticket') return undefined;
  const told = entry.roll ?? entry.disclosure;
  const fault = told && rollFault(catalogue.rules, entry);
  const publicEntry = entries.find((each) => (each.roll ?? each.disclosure)?.number !== undefined);
  const { as, vs, note } = entry;
  const explanation = told && explained(catalogue, entry, told);
  const remarks = [
    fault && {
      es: `¡Atención! Esta tirada no cuadra: ${faults[fault].es}.`,
      en: `Warning! This roll does not check out: ${faults[fault].en}.`,
    },
    standInsRemark(catalogue, entry.roll?.standIns),
    told && choicesRemark(catalogue, told),
    secrecyRemark(entry, entries),
    entry.roll?.waiting && !entry.reveals && explanation?.ruling?.consequences.length && waitingRemark,
  ];
  const title = (
    told && catalogue.rules.get(told.rule)?.title && entry.reveals
      ? catalogue.rules.get(told.rule)
      : catalogue.actions.get(entry.action)
  )?.title;
  return {
    entry,
    publicEntry,
    title:
      title ??
      (entry.action === 'campaign.create' ? { es: 'Nueva campaña', en: 'New campaign' } : verbatim(entry.action)),
    cast: as && castText(as, vs),
    note,
    ...explanation,
    lines: [...(entry.voided ? [voidedLine] : []), ...entries.flatMap(({ lines }) => lines ?? [])],
    changes: entries.flatMap(({ changes }) => changes.flatMap((change) => changeText(catalogue, change) ?? [])),
    remarks: remarks.flatMap((remark) => remark || []),
    label: told && !fault ? labelOf(catalogue.rules, told, own) : undefined,
    number: (publicEntry?.roll ?? publicEntry?.disclosure)?.number,
  };
}

/** The books' changes are worth spelling out when the action's own words do not cover them. */
export const showsChanges = ({ entry, lines }: Account) =>
  lines.length === 0 ||
  entry.undoes !== undefined ||
  ['correct', 'campaign.adopt', 'campaign.configure'].includes(entry.action);

/** A public roll's permanent link, on the server at `url`. */
export const permalink = (url: string | undefined, campaign: string, { publicEntry }: Account) =>
  url && publicEntry && `${url}/r/${campaign}/${publicEntry.hash}`;
