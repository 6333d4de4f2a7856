import { sameJson } from '../kit/json.ts';
import { type Label, labelOf, labels, rollFault, ruleOf, sealsOf } from '../proof/check-roll.ts';
import type { Disclosure, Entry, RollRecord } from '../proof/entry.ts';
import { type Fault, faults } from '../proof/faults.ts';
import { hashOf } from '../proof/hash.ts';
import type { Receipt } from '../proof/receipt.ts';
import { sealOf } from '../proof/seal.ts';
import type { Draw, Pledge } from '../proof/ticket.ts';
import { invalid } from '../words/refusal.ts';
import type { Text } from '../words/text.ts';
import { rulesetHash } from './attempt.ts';
import type { Catalogue } from './catalogue.ts';
import { faultAt, historyOf, type Lines } from './history.ts';
import { nameIn } from './journal.ts';
import { disclosureFault, type Moment, openedFault, sealsOpened, sealsSpent, termsFault } from './recheck.ts';
import { tickets } from './records.ts';
import { emptyState, heldIn, rollerOf, rollNumber, rulesetIn, type State } from './state.ts';
import { ticketKey } from './tickets.ts';

export interface Mention {
  line: number;
  at: string;
  action: string;
  character?: string;
  /** A correction's reason, or the note of an undo. */
  why?: Text;
}

export interface Verification {
  ok: boolean;
  campaign?: { id: string; name: string };
  /** The entries found sound. */
  entries: number;
  rolls: Record<Label, number>;
  /** Rolls made under another version of their rule: their dice are checked, their outcome is not. */
  otherVersion: number;
  sealsOpened: number;
  receipts: number;
  voids: Mention[];
  undos: Mention[];
  corrections: Mention[];
  /** The first entry that is wrong. It has no line if the file ends before it. */
  fault?: { code: Fault; text: Text; line?: number; audience?: string; number?: number };
}

/** The action whose entries are being read. */
interface Act {
  id: string;
  before: State;
  audiences: string[];
  pledge?: Pledge;
  counted?: boolean;
  mentioned?: boolean;
}

const place = ({ audience, number }: Receipt | Entry) => `${audience} ${number}`;

/** Goes through one export's entries in order, keeping only what later ones may be held to. */
class Verifier {
  readonly report: Verification = {
    ok: true,
    entries: 0,
    rolls: Object.fromEntries(Object.keys(labels).map((label) => [label, 0])) as Verification['rolls'],
    otherVersion: 0,
    sealsOpened: 0,
    receipts: 0,
    voids: [],
    undos: [],
    corrections: [],
  };
  readonly #catalogue: Catalogue;
  readonly receipts = new Map<string, Receipt[]>();
  /** The act that spent each ticket. */
  readonly #spent = new Map<string, string>();
  /** Rolls of which the export has only what was disclosed, by act and by seal. */
  readonly #disclosed = new Map<string, Moment[]>();
  readonly #underSeal = new Map<string, Moment[]>();
  /** The hash of each whole roll that the table has not seen. */
  readonly #withheld = new Map<string, string>();
  #act: Act = { id: '', before: emptyState(''), audiences: [] };

  constructor(catalogue: Catalogue, receipts: readonly Receipt[]) {
    this.#catalogue = catalogue;
    for (const receipt of receipts) push(this.receipts, place(receipt), receipt);
  }

  #ticketFault(entry: Entry, { pledge }: Draw): Fault | undefined {
    // One draw may show again only in another entry of its action, or where that action is revealed.
    const spentBy = this.#spent.get(pledge.ticket);
    const isSameDraw = entry.reveals ? spentBy === entry.reveals : sameJson(this.#act.pledge, pledge);
    if (spentBy !== undefined && !isSameDraw) return 'reused';
    this.#spent.set(pledge.ticket, entry.reveals ?? entry.act);
    if (entry.reveals) return undefined;
    this.#act.pledge = pledge;
    const { before } = this.#act;
    if (heldIn(before, tickets, ticketKey(entry.seat, pledge.audience))?.value.ticket !== pledge.ticket)
      return 'ticket';
    return entry.voided || pledge.ruleset === rulesetHash(rulesetIn(before)) ? undefined : 'pledge';
  }

  #wholeRollFault(entry: Entry, roll: RollRecord): Fault | undefined {
    const act = entry.reveals ?? entry.act;
    const disclosed = this.#disclosed.get(act) ?? [];
    this.report.sealsOpened += this.#withheld.has(act) ? 0 : (roll.opened?.length ?? 0);
    if (entry.audience !== 'table') this.#withheld.set(act, hashOf(roll));
    else if (entry.reveals && (this.#withheld.get(act) ?? hashOf(roll)) !== hashOf(roll)) return 'disclosure';
    const moment = entry.reveals ? disclosed[0] : { before: this.#act.before, entry };
    this.#disclosed.delete(act);
    const told = disclosed.map((each) => disclosureFault(each.entry.disclosure as Disclosure, roll));
    return told.find(Boolean) ?? (moment && termsFault(this.#catalogue, moment, roll));
  }

  #rollFault(entry: Entry, told: RollRecord | Disclosure): Fault | undefined {
    const { before } = this.#act;
    const used = sealsOf(told);
    if (sealsSpent(before, entry).some(([seal]) => !used.includes(seal))) return 'seal';
    const next =
      entry.audience === 'table' && !entry.reveals ? (before.rolls.get(rollerOf(entry)) ?? 0) + 1 : undefined;
    if (rollNumber(entry) !== next) return 'numbering';
    if (entry.roll) return this.#wholeRollFault(entry, entry.roll);
    push(this.#disclosed, entry.act, { before, entry });
    for (const seal of used) push(this.#underSeal, seal, { before, entry });
    return undefined;
  }

  #sealFault(entry: Entry, after: State): Fault | undefined {
    for (const { secret, seal } of sealsOpened(this.#act.before, after, entry)) {
      if (sealOf(secret) !== seal) return 'seal';
      this.report.sealsOpened += 1;
      const fault = this.#underSeal
        .get(seal)
        ?.map((moment) => openedFault(this.#catalogue, moment, secret))
        .find(Boolean);
      if (fault) return fault;
    }
    return undefined;
  }

  #count(entry: Entry, told: RollRecord | Disclosure, nonces: (string | undefined)[]) {
    const known = entry.reveals && (this.#withheld.has(entry.reveals) || this.#disclosed.has(entry.reveals));
    if (this.#act.counted || known) return;
    this.#act.counted = true;
    const own = told.draw !== undefined && nonces.includes(told.draw.pledge.nonce);
    // This export cannot show that a revealed roll's ticket came before it.
    const unproven = entry.reveals && told.origin === 'ticket' && !own;
    this.report.rolls[unproven ? 'host' : labelOf(this.#catalogue.rules, told, own)] += 1;
    if (!ruleOf(this.#catalogue.rules, told)) this.report.otherVersion += 1;
  }

  #mention(entry: Entry, line: number) {
    const { voids, undos, corrections } = this.report;
    const list = entry.voided ? voids : entry.undoes ? undos : entry.action === 'correct' ? corrections : undefined;
    if (!list || this.#act.mentioned) return;
    this.#act.mentioned = true;
    list.push({ line, at: entry.at, action: entry.action, character: entry.as?.name, why: entry.lines?.[0] });
  }

  check(entry: Entry, line: number, before: State, after: State): Fault | undefined {
    if (entry.act !== this.#act.id) this.#act = { id: entry.act, before, audiences: [] };
    if (this.#act.audiences.includes(entry.audience)) return 'repeated';
    this.#act.audiences.push(entry.audience);
    const receipts = this.receipts.get(place(entry)) ?? [];
    this.receipts.delete(place(entry));
    if (receipts.some(({ hash }) => hash !== entry.hash)) return 'receipt';
    this.report.receipts += receipts.length;
    const told = entry.roll ?? entry.disclosure;
    const draw = (told ?? entry.voided)?.draw;
    if (told)
      this.#count(
        entry,
        told,
        receipts.map(({ nonce }) => nonce),
      );
    this.#mention(entry, line);
    return (
      (draw && this.#ticketFault(entry, draw)) ??
      rollFault(this.#catalogue.rules, entry) ??
      (told && this.#rollFault(entry, told)) ??
      this.#sealFault(entry, after)
    );
  }
}

function push<Item>(lists: Map<string, Item[]>, key: string, item: Item) {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

export interface VerifyOptions {
  receipts?: readonly Receipt[];
  onProgress?(entries: number): void;
}

/** Checks an export, a player's or a referee's, with no store and no network, and stops at the first fault. */
export async function verifyExport(
  catalogue: Catalogue,
  lines: Lines,
  { receipts = [], onProgress }: VerifyOptions = {},
): Promise<Verification> {
  const verifier = new Verifier(catalogue, receipts);
  const { report } = verifier;
  let state: State | undefined;
  for await (const step of historyOf(lines)) {
    const { line, entry } = step;
    let code = step.fault;
    if (!step.fault) {
      code = guarded(() => verifier.check(step.entry, line, state ?? emptyState(step.state.campaign), step.state));
      state = step.state;
      report.campaign = { id: state.campaign, name: nameIn(state) };
    }
    if (code)
      return {
        ...report,
        ok: false,
        fault: { code, text: faultAt(line, code), line, audience: entry?.audience, number: entry?.number },
      };
    if (report.entries === 0 && receipts.some(({ campaign }) => campaign !== state?.campaign)) {
      throw invalid('other-campaign', {
        es: 'El resguardo es de otra campaña.',
        en: 'The receipt is from another campaign.',
      });
    }
    if (++report.entries % 1000 === 0) onProgress?.(report.entries);
  }
  const [missing] = [...verifier.receipts.values()].flat();
  if (!missing) return report;
  const { audience, number } = missing;
  const text = {
    es: `La entrada n.º ${number} (${audience}) ${faults.cut.es}.`,
    en: `Entry ${number} (${audience}) is missing: ${faults.cut.en}.`,
  };
  return { ...report, ok: false, fault: { code: 'cut', text, audience, number } };
}

/** Records in a sound chain may still be of any shape. */
function guarded(check: () => Fault | undefined): Fault | undefined {
  try {
    return check();
  } catch {
    return 'malformed';
  }
}
