// Gives a term the modifiers that follow it, and refuses those that can be read in two ways.
import type { Refusal } from '../words/refusal.ts';
import type { Cursor } from './cursor.ts';
import { checkEnds, facesMeeting } from './die.ts';
import { idleModifier, reachOf } from './reach.ts';
import { nodeText } from './reading.ts';
import {
  type CountWord,
  type Doubt,
  isModifierWord,
  type Scanned,
  scanComparison,
  scanModifier,
} from './scan-modifier.ts';
import {
  addedHeaps,
  bracketed,
  type Explode,
  type Group,
  type Heap,
  isModifiable,
  type Modifiable,
  type Modifier,
  type Node,
  poolOf,
  type Reroll,
} from './syntax.ts';

function refuseDoubt(cursor: Cursor, { word, at, split }: Doubt, start: number): Refusal {
  const respelt = (...words: string[]) => words.map((spelling) => cursor.with(at, split, spelling));
  const before = `(${cursor.source.slice(start, word === 'spaced' ? split : at).trim()})`;
  const number = cursor.past(split);
  switch (word) {
    case 'r': {
      const text = {
        es: '«r» puede repetir el dado una sola vez (ro) o hasta que salga otra cosa (rr).',
        en: '"r" could reroll once (ro) or until it stops (rr).',
      };
      return cursor.ambiguous('reroll-once-or-always', text, at, respelt('ro', 'rr'));
    }
    case 'x': {
      const text = {
        es: '«x» puede multiplicar o hacer explotar el dado.',
        en: '"x" could multiply, or explode the die.',
      };
      return cursor.ambiguous('times-or-explode', text, at, [...respelt('*'), cursor.with(at, number, '!')]);
    }
    case 'e': {
      const text = {
        es: '«e» puede hacer explotar el dado o ser un exponente.',
        en: '"e" could explode the die, or be an exponent.',
      };
      const sides = cursor.source.slice(start, at).replace(/\d+\s*$/, (digits) => `(${digits}*10^`);
      const power = cursor.with(start, cursor.at, `${sides}${cursor.source.slice(split, cursor.at)})`);
      return cursor.ambiguous('explode-or-exponent', text, at, [...respelt('!'), power]);
    }
    case '!=':
    case 'spaced': {
      const text = {
        es: 'La comparación puede decir con qué caras explota el dado o poner a prueba el total.',
        en: 'The comparison could say which faces explode, or test the total.',
      };
      const rewrites =
        word === 'spaced'
          ? [cursor.with(split, number, ''), cursor.with(start, split, before)]
          : [cursor.with(split, cursor.past(split + 1), ''), cursor.with(start, split + 1, `${before}<>`)];
      return cursor.ambiguous('trigger-or-test', text, at, rewrites);
    }
    default: {
      const text = { es: 'Aquí se escribe «min» o «max».', en: 'Here that is written "min" or "max".' };
      return cursor.invalid('other-spelling', text, at, respelt(word === 'mi' ? 'min' : 'max'));
    }
  }
}

const BARE = /[<>=≤≥≠]{1,2} *(?:[+-]?\d+|@[\p{L}\p{M}\p{N}_]+)/uy;

/** A comparison with no word counts dice in Roll20, and anywhere when `f` or `!` follows it. */
function scanBare(cursor: Cursor, term: Modifiable, inBrackets: boolean): CountWord | undefined {
  const at = cursor.at;
  BARE.lastIndex = at;
  if (term.counting || !BARE.test(cursor.text)) return undefined;
  cursor.at = BARE.lastIndex;
  const next = cursor.peek();
  const goesOn = next === '.' || (next === 'd' && /[\d%f({]/.test(cursor.charAt(cursor.at + 1)));
  const counts =
    ((next === 'f' || next === '!') && isModifierWord(cursor)) ||
    (cursor.dialect === 'roll20' && !inBrackets && !goesOn);
  cursor.at = at;
  const when = counts ? scanComparison(cursor) : undefined;
  return when && { kind: 'count', at, word: 'bare', when };
}

function scanNext(cursor: Cursor, term: Modifiable, inBrackets: boolean): Scanned | undefined {
  const end = cursor.at;
  const next = cursor.peek();
  if (next === '\n' || next === '+' || next === '-' || next === ')' || next === ',') return undefined;
  const stands = cursor.charAt(cursor.at - 1) !== ' ' || isModifierWord(cursor);
  const scanned = (stands ? scanModifier(cursor) : undefined) ?? scanBare(cursor, term, inBrackets);
  if (!scanned) cursor.at = end;
  return scanned;
}

function addCount(cursor: Cursor, term: Modifiable, { word, when, at }: CountWord): void {
  const { counting } = term;
  if (word === 'f' && counting) counting.less = [...counting.less, ...when];
  else if (word !== 'f' && !counting) term.counting = { word: word === 'cf' ? 'cf' : 'cs', when, less: [] };
  else {
    const text = {
      es: 'Los dados se cuentan una sola vez, con «cs» o «cf»; después, «f» resta caras.',
      en: 'Dice are counted once, with "cs" or "cf"; after that, "f" subtracts faces.',
    };
    const rewrite = word === 'f' ? cursor.with(at, at, 'c') : cursor.with(at, at + 1, '');
    throw cursor.invalid('bad-counting', text, at, word === 'cs' ? undefined : [rewrite]);
  }
}

const keeps = ({ kind }: Modifier) => kind === 'rank' || kind === 'filter';
const throwsAgain = (modifier: Modifier): modifier is Reroll | Explode =>
  modifier.kind === 'reroll' || modifier.kind === 'explode';

/** Neighbouring rerolls of one kind are one condition. */
function appended(modifiers: readonly Modifier[], modifier: Modifier): Modifier[] {
  const last = modifiers.at(-1);
  if (last?.kind !== 'reroll' || modifier.kind !== 'reroll' || last.word !== modifier.word)
    return [...modifiers, modifier];
  return modifiers.with(-1, { ...last, when: [...last.when, ...modifier.when] });
}

function throwsFirst(term: Heap): Heap {
  const { modifiers } = term;
  const early = (modifier: Modifier, place: number) =>
    throwsAgain(modifier) || !modifiers.slice(0, place + 1).some(keeps);
  const late = modifiers.filter((modifier, place) => !early(modifier, place));
  return { ...term, modifiers: [...modifiers.filter(early), ...late].reduce(appended, []) };
}

function lateExplosion({ modifiers }: Heap): number {
  const kept = modifiers.findIndex(keeps);
  return kept < 0 ? -1 : modifiers.findIndex(({ kind }, place) => kind === 'explode' && place > kept);
}

function asWritten(term: Heap): Heap {
  const place = lateExplosion(term);
  if (place < 0) return term;
  const inner = { ...term, modifiers: term.modifiers.slice(0, place), counting: undefined };
  return asWritten({ ...poolOf([inner], term.at), modifiers: term.modifiers.slice(place), counting: term.counting });
}

function ordered(cursor: Cursor, term: Heap): Heap {
  if (cursor.dialect) return cursor.dialect === 'roll20' ? throwsFirst(term) : asWritten(term);
  const late = term.modifiers[lateExplosion(term)];
  if (!late) return term;
  const text = {
    es: 'Los dados pueden explotar antes o después de elegir con cuáles te quedas.',
    en: 'The dice could explode before or after some are kept.',
  };
  const rewrites = [throwsFirst(term), asWritten(term)].map((form) =>
    cursor.with(term.at, cursor.end(), nodeText(form)),
  );
  throw cursor.ambiguous('explode-and-keep', text, late.at, rewrites);
}

function hasSeveralDice(node: Node): boolean {
  if (node.kind === 'binary') {
    const bothRoll = node.left.value === undefined && node.right.value === undefined;
    return bothRoll || hasSeveralDice(node.left) || hasSeveralDice(node.right);
  }
  return isModifiable(node) && !node.counting && reachOf(node).dice.high > 1;
}

/** The only member of a group, if it has several dice: Roll20 then looks at those dice, and Foundry at the total. */
export function loneMember({ members }: Group): Node | undefined {
  const [member] = members;
  return member && members.length === 1 && hasSeveralDice(member) ? member : undefined;
}

function settledGroup(cursor: Cursor, group: Group, bare: boolean): Modifiable {
  const again = group.modifiers.find(throwsAgain);
  if (again) {
    const text = {
      es: 'Un grupo guarda totales, que no se repiten ni explotan. Para juntar dados, usa pool(…).',
      en: 'A group holds totals, which cannot be rerolled or explode. To join dice, use pool(…).',
    };
    throw cursor.invalid('group-throws', text, again.at, [
      cursor.with(group.at, cursor.end(), nodeText(group).replace(/^\{(.*)\}/, 'pool($1)')),
    ]);
  }
  const member = bare || group.modifiers.some(keeps) ? loneMember(group) : undefined;
  if (!member) return group;
  const heaps = addedHeaps(member);
  const byDice = heaps && { ...poolOf(heaps, group.at), modifiers: group.modifiers, counting: group.counting };
  const byTotal = { ...group, members: [bracketed(member)] };
  if (cursor.dialect === 'foundry') return byTotal;
  if (cursor.dialect === 'roll20' && byDice) return byDice;
  const text = {
    es: 'Con un solo miembro, el grupo puede referirse a cada dado o a su total.',
    en: 'With a single member, the group could mean each die or their total.',
  };
  const rewrites = (byDice ? [byDice, byTotal] : [byTotal]).map((form) =>
    cursor.with(group.at, cursor.end(), nodeText(form)),
  );
  throw cursor.ambiguous('dice-or-total', text, group.at, rewrites);
}

function checkAllEnd(term: Heap, modifier: Reroll | Explode): void {
  if (term.kind === 'pool') for (const member of term.members) checkAllEnd(member, modifier);
  else {
    const die = Array.isArray(term.sides) ? term.sides : term.sides.value;
    if (die !== undefined) checkEnds(modifier, die as number | number[]);
  }
}

/** A quick look, which clears nearly every roll without working out its reach. */
function mayBeIdle(term: Modifiable, modifier: Modifier): boolean {
  if (!('when' in modifier && modifier.when)) return false;
  const sides = term.kind === 'dice' && !Array.isArray(term.sides) && term.sides.value;
  return typeof sides !== 'number' || modifier.when.every((comparison) => facesMeeting(comparison, sides) === 0);
}

/** Whoever typed `3d6!>=10` meant a test of the total, and whoever typed `4d6ro<1` meant to include the number. */
function refuseIdle(cursor: Cursor, term: Modifiable, { at }: Modifier): Refusal {
  const split = at + cursor.text.slice(at).search(/[^a-z! ]/);
  const text = {
    es: 'Ningún dado puede cumplir esa condición.',
    en: 'No die can meet that condition.',
  };
  const tested = cursor.with(term.at, split, `(${cursor.source.slice(term.at, split).trim()})`);
  return cursor.invalid('never-applies', text, at, [cursor.with(split + 1, split + 1, '='), tested]);
}

/** Refuses what is sure to go wrong, before any die is thrown. */
function checked(cursor: Cursor, term: Modifiable): Modifiable {
  if (cursor.hasUnknown(term.at)) return term;
  // Foundry's order may have just split the term in two.
  if (term.kind === 'pool' && cursor.dialect === 'foundry') checked(cursor, term.members[0] as Heap);
  for (const modifier of term.modifiers) {
    if (modifier.word === 'dl' || modifier.word === 'dh') reachOf(term);
    else if (term.kind !== 'group' && throwsAgain(modifier)) checkAllEnd(term, modifier);
  }
  const idle = term.modifiers.some((modifier) => mayBeIdle(term, modifier)) && idleModifier(term);
  if (idle) throw refuseIdle(cursor, term, idle);
  return term;
}

export function parseModifiers(cursor: Cursor, term: Modifiable, inBrackets = false): Modifiable {
  const first = scanNext(cursor, term, inBrackets);
  return first ? withModifiers(cursor, term, first, inBrackets) : term;
}

function countedTooSoon(cursor: Cursor, term: Modifiable, { at }: Modifier): Refusal {
  const text = { es: 'Contar los dados tiene que ser lo último.', en: 'Counting the dice must come last.' };
  return cursor.invalid('after-counting', text, at, [cursor.with(term.at, cursor.end(), nodeText(term))]);
}

function withModifiers(cursor: Cursor, term: Modifiable, first: Scanned, inBrackets: boolean): Modifiable {
  let modifiers = term.modifiers;
  let afterCount: Modifier | undefined;
  let bare = false;
  for (let scanned: Scanned | undefined = first; scanned; scanned = scanNext(cursor, term, inBrackets)) {
    if (scanned.kind === 'doubt') throw refuseDoubt(cursor, scanned, term.at);
    if (scanned.kind === 'count') {
      addCount(cursor, term, scanned);
      bare ||= scanned.word === 'bare';
    } else {
      if (term.counting) afterCount ??= scanned;
      modifiers = modifiers.length === 0 ? [scanned] : appended(modifiers, scanned);
    }
  }
  term.modifiers = modifiers;
  if (afterCount && cursor.dialect !== 'roll20') throw countedTooSoon(cursor, term, afterCount);
  if (term.kind === 'group') return checked(cursor, settledGroup(cursor, term, bare));
  return checked(cursor, modifiers.length > 1 ? ordered(cursor, term) : term);
}
