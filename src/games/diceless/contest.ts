import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { group, integer, list, name, type ValueOf } from '../../kit/field.ts';
import type { Collection, Panel, View } from '../../kit/view.ts';
import { invalid } from '../../words/refusal.ts';
import { type Text, verbatim } from '../../words/text.ts';
import { ratingFields } from '../csystem/rating.ts';
import { againstField, findRival, type Pair, pairKey, pairsInView, putPair } from '../pair.ts';
import { allPools, drawFrom, type Pool, pay, poolsFor, totalLeft } from './pools.ts';

const contestTitle = { es: 'Pulso', en: 'Contest' };

const stakeField = group(
  {
    id: name({ label: { es: 'Personaje', en: 'Character' } }),
    spent: integer({ label: { es: 'Puntos gastados', en: 'Points spent' } }),
    ...ratingFields,
  },
  { label: { es: 'Bando', en: 'Side' } },
);
/** What one side has put in, and the pools that it draws on. */
type Stake = ValueOf<typeof stakeField>;

/** The point-a-turn contests under way. */
export const contests: Collection<{ sides: Stake[] }> = {
  name: 'pointContests',
  field: group({ sides: list(stakeField, { label: { es: 'Bandos', en: 'Sides' } }) }, { label: contestTitle }),
  quiet: true,
};

const stakeOf = (book: Book, pair: Pair, { id }: Character): Stake =>
  book.get(contests, pairKey(pair))?.value.sides.find((side) => side.id === id) ?? ({ id, spent: 0 } as Stake);

/** Until a side names a characteristic, it may still turn to one, so only having no points at all leaves it dry. */
function isDry(book: Book, character: Character, { characteristic, skill }: Stake): boolean {
  const named = ({ kind, code }: Pool) => code === (kind === 'skills' ? skill : characteristic);
  const pools = allPools(character, book.ruleset);
  return totalLeft(character, characteristic === undefined ? pools : pools.filter(named)) === 0;
}

function finish(book: Book, pair: Pair, line: Text): void {
  if (book.get(contests, pairKey(pair))) book.remove(contests, pairKey(pair));
  book.say(line);
}

const conceded = (loser: Character, how: Text, winner: Character): Text => ({
  es: `${loser.name} ${how.es}: ${winner.name} gana el pulso.`,
  en: `${loser.name} ${how.en}: ${winner.name} wins the contest.`,
});

/** After the actor's point: the contest ends if the opponent, who is behind or level, cannot go on. */
function standings(book: Book, pair: Pair, mine: Stake, theirs: Stake): void {
  const [actor, opponent] = pair;
  const [ahead, spentOut] = [mine.spent > theirs.spent, isDry(book, opponent, theirs)];
  if (ahead && spentOut) {
    finish(book, pair, conceded(opponent, { es: 'se queda sin puntos', en: 'has run dry' }, actor));
  } else if (spentOut && isDry(book, actor, mine)) {
    finish(book, pair, { es: 'Los dos bandos se quedan sin puntos: empate.', en: 'Both sides have run dry: a tie.' });
  } else {
    putPair(book, contests, pair, { sides: [mine, theirs] });
    const score = `${actor.name} ${mine.spent}, ${opponent.name} ${theirs.spent}.`;
    const next = ahead
      ? { es: `${opponent.name} tiene que igualar o retirarse.`, en: `${opponent.name} must match it or withdraw.` }
      : { es: 'Cualquiera puede gastar otro punto o retirarse.', en: 'Either may spend another point or withdraw.' };
    book.say({ es: `${score} ${next.es}`, en: `${score} ${next.en}` });
  }
}

// Each side spends in an action of its own, so nobody is ever made to.
export const contest = defineAction({
  id: 'diceless.contest',
  title: contestTitle,
  summary: {
    es: 'Fuera del combate: gasta un punto contra alguien, que tendrá que igualarlo o retirarse.',
    en: 'Outside combat: spends one point against somebody, who must then match it or withdraw.',
  },
  example: verbatim('--as Bárbaro --against Guarda --skill atletismo --characteristic fuerza'),
  role: 'player',
  cast: 'one',
  fields: { against: againstField, ...ratingFields },
  apply(book, input) {
    const pair = [book.actor, findRival(book, input.against)] as const;
    const [actor, opponent] = pair;
    const [before, theirs] = [stakeOf(book, pair, actor), stakeOf(book, pair, opponent)];
    if (before.spent > theirs.spent) {
      throw invalid('not-your-turn', {
        es: `Es un punto por turno: le toca a ${opponent.name} igualar o retirarse.`,
        en: `It is one point a turn: ${opponent.name} has yet to match it or withdraw.`,
      });
    }
    const { skill = before.skill, characteristic = before.characteristic } = input;
    const pools = poolsFor(book, actor, { skill, characteristic });
    book.say(pay(actor, drawFrom(actor, pools, 1)));
    const named = Object.fromEntries(
      pools.map(({ kind, code }) => [kind === 'skills' ? 'skill' : 'characteristic', code]),
    );
    standings(book, pair, { ...before, ...named, spent: before.spent + 1 }, theirs);
  },
});

export const withdraw = defineAction({
  id: 'diceless.withdraw',
  title: { es: 'Retirarse de un pulso', en: 'Withdraw from a contest' },
  summary: {
    es: 'Gana el otro bando. Nadie recupera lo que gastó.',
    en: 'The other side wins. Neither gets back what it spent.',
  },
  example: verbatim('--as Guarda --against Bárbaro'),
  role: 'player',
  cast: 'one',
  fields: { against: againstField },
  apply(book, input) {
    const pair = [book.actor, findRival(book, input.against)] as const;
    const [actor, opponent] = pair;
    if (!book.get(contests, pairKey(pair))) {
      throw invalid('no-contest', {
        es: `No hay ningún pulso entre ${actor.name} y ${opponent.name}.`,
        en: `There is no contest between ${actor.name} and ${opponent.name}.`,
      });
    }
    finish(book, pair, conceded(actor, { es: 'se retira', en: 'withdraws' }, opponent));
  },
});

export function showTable(view: View): Panel[] {
  const rows = pairsInView(view, contests).map((sides) => ({
    label: verbatim(sides.map(({ character }) => character.name).join(' – ')),
    value: verbatim(sides.map(({ spent }) => spent).join(' – ')),
  }));
  return rows.length > 0 ? [{ title: { es: 'Pulsos en curso', en: 'Contests under way' }, rows }] : [];
}
