import type { Dice } from '../../dice/dice.ts';
import { integer, type Side, type Values } from '../../kit/field.ts';
import { defineRule, type Names } from '../../kit/rule.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { bothSides, otherSide, sideOf, sides, winnerBy } from '../../kit/sides.ts';
import { counted, type Text, verbatim } from '../../words/text.ts';
import { ARMOUR_STAND_IN, armourHelp, armourThatCounts, damageDealt, damageHelp } from '../csystem/health.ts';
import { firstWins, sentence, winnerMeasure, winnerVerdict } from '../winner.ts';

const damageLabel = { es: 'Daño', en: 'Damage' };

export const fighterFields = {
  bid: integer({
    label: { es: 'Puja', en: 'Bid' },
    help: { es: 'Los puntos de acción que pone en juego.', en: 'The action points put in.' },
  }),
  damage: integer({
    label: { es: 'Daño del arma', en: 'Weapon damage' },
    help: damageHelp,
    default: 0,
    discretion: 'modifier',
  }),
  armour: integer({ label: { es: 'Armadura', en: 'Armour' }, help: armourHelp, default: 0, discretion: 'modifier' }),
};

type Fighter = Values<typeof fighterFields>;
type Fighters = Record<Side, Fighter>;

interface Blow {
  winner: Side | 'tie';
  /** The winner's whole bid. */
  successes: number;
  damage: number;
}

export const fighterUnder = (ruleset: Ruleset, { bid, damage, armour }: Fighter): Fighter => ({
  bid,
  damage,
  armour: armourThatCounts(ruleset, armour),
});

export const pointsWords = (points: number): Text => ({
  es: counted(points, 'punto', 'puntos'),
  en: counted(points, 'point', 'points'),
});

function resolve(_: Dice, fighters: Fighters): Blow {
  const winner = winnerBy(fighters.first.bid - fighters.second.bid);
  if (winner === 'tie') return { winner, successes: 0, damage: 0 };
  const { bid, damage } = fighters[winner];
  return { winner, successes: bid, damage: damageDealt(bid, damage, fighters[otherSide[winner]].armour) };
}

function damageWorking({ bid, damage }: Fighter, { armour }: Fighter, dealt: number): Text {
  const part = (sign: string, amount: number, words: string) => (amount > 0 ? ` ${sign} ${amount} ${words}` : '');
  const total = damage + armour === 0 ? '' : ` ${bid + damage < armour ? '→' : '='} ${dealt}`;
  return {
    es: `Daño: ${counted(bid, 'éxito', 'éxitos')}${part('+', damage, 'del arma')}${part('−', armour, 'de armadura')}${total}`,
    en: `Damage: ${counted(bid, 'success', 'successes')}${part('+', damage, 'weapon')}${part('−', armour, 'armour')}${total}`,
  };
}

function harm({ winner, damage }: Blow, names: Names): Text {
  if (winner === 'tie') return { es: 'Nadie sufre daño.', en: 'Nobody is hurt.' };
  if (damage === 0) return { es: 'La armadura para el golpe.', en: 'The armour stops the blow.' };
  const [{ es, en }, points] = [names[winner], pointsWords(damage)];
  return sentence({ es: `${es} causa ${points.es} de daño.`, en: `${en} deals ${points.en} of damage.` });
}

const fields = bothSides(fighterFields);

export const combat = defineRule<typeof fields, Fighters, Blow>({
  id: 'diceless.combat',
  version: 1,
  title: { es: 'Combate sin dados', en: 'Combat without dice' },
  summary: {
    es: 'Cada bando puja puntos de acción en secreto; la puja más alta gana y se suma entera al daño.',
    en: 'Each side bids action points in secret; the higher bid wins, and all of it adds to the damage.',
  },
  example: verbatim('--bid 10 --vs-bid 5 --damage 6'),
  fields,
  terms: (input, ruleset) => ({
    first: fighterUnder(ruleset, sideOf(fighterFields, input, 'first')),
    second: fighterUnder(ruleset, sideOf(fighterFields, input, 'second')),
  }),
  resolve,
  explain({ terms, outcome }, names) {
    const { winner, damage } = outcome;
    const working = sides.map((side) => {
      const [name, bid] = [names[side], pointsWords(terms[side].bid)];
      return sentence({ es: `${name.es} puja ${bid.es}`, en: `${name.en} bids ${bid.en}` });
    });
    if (winner !== 'tie') working.push(damageWorking(terms[winner], terms[otherSide[winner]], damage));
    return { working, ...winnerVerdict(winner, names), consequences: [harm(outcome, names)] };
  },
  standIns: (terms, { winner }) => (winner !== 'tie' && terms[otherSide[winner]].armour > 0 ? [ARMOUR_STAND_IN] : []),
  measures: [winnerMeasure, { name: 'damage', label: damageLabel, of: ({ damage }) => damage }],
  favours: firstWins,
});
