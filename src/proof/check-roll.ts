import type { Die, Played } from '../dice/dice.ts';
import { play } from '../dice/play.ts';
import { withFaces } from '../dice/sources.ts';
import { sameJson } from '../kit/json.ts';
import type { Rule } from '../kit/rule.ts';
import type { Text } from '../words/text.ts';
import type { Disclosure, Entry, RollRecord } from './entry.ts';
import type { Fault } from './faults.ts';
import { sealOf } from './seal.ts';
import { type Draw, drawnFaces, type Pledge, ticketOf } from './ticket.ts';

export type Rules = ReadonlyMap<string, Rule>;

/** The rule that made a roll, unless it has been mended since. */
export function ruleOf(rules: Rules, { rule, version }: RollRecord | Disclosure): Rule | undefined {
  const found = rules.get(rule);
  return found?.version === version ? found : undefined;
}

/** The rule played again on these faces, or on a ticket's. Nothing if they do not fit it. */
export function replay(rule: Rule, terms: unknown, from: readonly Die[] | Draw): Played | undefined {
  try {
    if ('pledge' in from) return play(rule.resolve, terms, drawnFaces(from));
    return withFaces({ dice: from.map(({ face }) => face) }, (source) => play(rule.resolve, terms, source));
  } catch {
    // The terms come from a file or a host, and may be anything.
    return undefined;
  }
}

export const sealsOf = (told: RollRecord | Disclosure) =>
  'seals' in told ? told.seals : (told.opened ?? []).map(sealOf);

function keepsPledge({ as, vs, note }: Entry, told: RollRecord | Disclosure, pledge: Pledge) {
  const seals = sealsOf(told);
  const terms = seals.length === 0 && 'terms' in told ? told.terms : null;
  const { rule, version, input } = told;
  return sameJson(
    { ...pledge, rule, version, as: as?.id ?? null, vs: vs?.id ?? null, note: note ?? null, input, terms, seals },
    pledge,
  );
}

/** The check that needs no rule. A listed face does not say which place it had, so it only uses up its draw. */
function followsDraw(dice: readonly Die[], draw: Draw) {
  const source = drawnFaces(draw);
  return dice.every(({ sides, face, picked }) => source.roll(sides) === face || picked);
}

/** What is wrong with an entry's roll, as far as the entry itself can show. */
export function rollFault(rules: Rules, entry: Entry): Fault | undefined {
  const { roll, disclosure, voided } = entry;
  const told = roll ?? disclosure;
  const draw = (told ?? voided)?.draw;
  if (draw && ticketOf(draw.secret) !== draw.pledge.ticket) return 'ticket';
  if (!told) return undefined;
  if (draw && !keepsPledge(entry, told, draw.pledge)) return 'pledge';
  if (told.dice && (told.origin === 'none') !== (told.dice.length === 0)) return 'dice';
  if (told.dice?.length && (told.origin === 'ticket') !== (draw !== undefined)) return 'ticket';
  const rule = roll && ruleOf(rules, roll);
  if (!roll || !rule) return draw && !followsDraw(told.dice ?? [], draw) ? 'dice' : undefined;
  const played = replay(rule, roll.terms, draw ?? roll.dice);
  if (!sameJson(played?.dice, roll.dice)) return draw ? 'dice' : 'outcome';
  return sameJson(played?.outcome, roll.outcome) ? undefined : 'outcome';
}

/** What is wrong with the host's answer to a pledge. A blind roll shows its roller nothing to check. */
export function checkAnswer(
  rules: Rules,
  pledge: Pledge,
  entries: readonly Entry[],
  seesDice: boolean,
): Fault | undefined {
  const drawn = entries.flatMap((entry) => (entry.roll ?? entry.disclosure ?? entry.voided)?.draw ?? []);
  if (drawn.some((draw) => !sameJson(draw.pledge, pledge)) || (seesDice && drawn.length === 0)) return 'pledge';
  return entries.map((entry) => rollFault(rules, entry)).find(Boolean);
}

export const labels = {
  checked: { es: 'comprobada por ti', en: 'checked by you' },
  consistent: { es: 'cuadra con su boleto', en: 'consistent with its ticket' },
  host: { es: 'palabra del anfitrión', en: "the host's word" },
  typed: { es: 'dados reales, anotados a mano', en: 'typed in from real dice' },
  seeded: { es: 'con semilla: repetible', en: 'seeded: repeatable' },
  diceless: { es: 'sin dados', en: 'no dice' },
} satisfies Record<string, Text>;

export type Label = keyof typeof labels;

/** How far a roll with no fault can be trusted. `own` is whether the reader pledged it. */
export function labelOf(rules: Rules, told: RollRecord | Disclosure, own: boolean): Label {
  const { origin, draw, dice } = told;
  // Only playing the rule again ties an outcome, or a listed face, to the draw.
  const checkable = ruleOf(rules, told) && ('terms' in told || !dice?.some(({ picked }) => picked));
  if (origin === 'ticket' && draw && checkable) return own ? 'checked' : 'consistent';
  return ({ ticket: 'host', host: 'host', typed: 'typed', seed: 'seeded', none: 'diceless' } as const)[origin];
}
