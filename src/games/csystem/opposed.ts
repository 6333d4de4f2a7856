import type { Dice, Odds, Played } from '../../dice/dice.ts';
import { integer, type Side } from '../../kit/field.ts';
import { defineRule, type Names, type Ruling } from '../../kit/rule.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { bothSides, otherSide, sideOf, sides, type Winner, winnerBy } from '../../kit/sides.ts';
import { inBoth, joined, type Text } from '../../words/text.ts';
import { firstWins, ofSides, sentence, winnerMeasure, winnerVerdict } from '../winner.ts';
import { type Attempt, attemptOf, effortFields, ratingField, type Shared, sharedFields } from './attempt.ts';
import { percentOf } from './check.ts';
import { ARMOUR_STAND_IN, armourHelp, armourThatCounts, damageDealt, damageHelp } from './health.ts';
import { type Checked, rollCheck, standInsOfRoll } from './roll.ts';
import { successesText, verdictOf, withSuccesses, workingOf } from './working.ts';

type Attempts = Record<Side, Attempt>;

export interface Opposed {
  winner: Winner;
  successes: number;
}

export const isSide = (winner: Winner | undefined): winner is Side => winner === 'first' || winner === 'second';

const score = ({ success, successes }: Checked) => (success ? successes : null);

function rollOpposed(dice: Dice, attempts: Attempts): Opposed {
  const { first, second, gap } = dice.contest(rollCheck, attempts.first, attempts.second, score);
  const successes = Math.abs(gap);
  if (first !== second) return { winner: first ? 'first' : 'second', successes };
  return { winner: first ? winnerBy(gap) : 'none', successes };
}

/** Each side's own check, out of a played contest. */
export function checksOf({ parts }: { parts: readonly Played[] }) {
  const [first, second] = parts;
  return { first, second } as Record<Side, Played<Attempt, Checked>>;
}

function bothWorkings(played: Played, names: Names): Text[] {
  return sides.map((side) => {
    const own = checksOf(played)[side];
    const steps = (language: keyof Text) =>
      workingOf(own)
        .map((line) => line[language])
        .join(' ');
    const { verdict } = verdictOf(own.outcome);
    return inBoth((language) => `${sentence(names[side])[language]} — ${steps(language)} ${verdict[language]}.`);
  });
}

function contestVerdict(
  { winner = 'none', successes }: Partial<Opposed>,
  names: Names,
): Pick<Ruling, 'verdict' | 'tone'> {
  if (winner === 'none') {
    return {
      verdict: { es: 'Fallan los dos: nadie lo consigue', en: 'Both fail: neither gets their way' },
      tone: 'neutral',
    };
  }
  const { verdict, tone } = winnerVerdict(winner, names);
  return { verdict: successes ? joined([verdict, withSuccesses(successes)]) : verdict, tone };
}

const perWinner = <Key extends string>(key: Key, { es, en }: Text) =>
  sides.map((side) =>
    ofSides<Opposed & Record<Key, number>>((names) => ({
      name: side === 'first' ? key : `vs-${key}`,
      label: { es: `${es} si gana ${names[side].es}`, en: `${en} if ${names[side].en} wins` },
      of: (outcome) => (outcome.winner === side ? outcome[key] : null),
    })),
  );

function dividedRemarks<Terms extends Attempts, Outcome extends Opposed>(
  terms: Terms,
  solve: (terms: Terms) => Odds<Outcome>,
  { first }: Names,
) {
  if (sides.every((side) => terms[side].divide === 1)) return [];
  const undivided = { ...terms, first: { ...terms.first, divide: 1 }, second: { ...terms.second, divide: 1 } };
  const [whole, divided] = [percentOf(solve(undivided), firstWins), percentOf(solve(terms), firstWins)];
  return [
    {
      es: `Dividir cambia las probabilidades. De que gane ${first.es}: con las reservas enteras, ${whole.es}; dividiendo, ${divided.es}.`,
      en: `Dividing changes the odds. Chance that ${first.en} wins: with whole pools, ${whole.en}; divided, ${divided.en}.`,
    },
  ];
}

const contestStandIns = (attempts: Attempts, _: Opposed, parts?: readonly Played[]) =>
  standInsOfRoll(attempts.first, parts && checksOf({ parts }).first.outcome).concat(
    standInsOfRoll(attempts.second, parts && checksOf({ parts }).second.outcome),
  );

const contenderFields = { rating: ratingField, ...effortFields };

const attemptsOf = (input: Shared, ruleset: Ruleset): Attempts => ({
  first: attemptOf(ruleset, sideOf(contenderFields, input, 'first'), input, true),
  second: attemptOf(ruleset, sideOf(contenderFields, input, 'second'), input, true),
});

// Two rolls and who won them bracket a hidden difficulty too closely, in every type.
const showsDice = () => false;

const opposedFields = { ...bothSides(contenderFields), ...sharedFields };

export const opposed = defineRule<typeof opposedFields, Attempts, Opposed>({
  id: 'csystem.opposed',
  version: 1,
  title: { es: 'Tirada enfrentada', en: 'Opposed roll' },
  summary: {
    es: 'Tiran los dos bandos y gana el que supere su tirada con más éxitos.',
    en: 'Both sides roll, and the one that passes with more successes wins.',
  },
  example: inBoth(() => '--rating 12 --vs-rating 10'),
  fields: opposedFields,
  terms: attemptsOf,
  resolve: rollOpposed,
  explain: (played, names) => ({
    working: bothWorkings(played, names),
    ...contestVerdict(played.outcome, names),
    consequences: [],
  }),
  standIns: contestStandIns,
  measures: [winnerMeasure, ...perWinner('successes', { es: 'Éxitos', en: 'Successes' })],
  favours: firstWins,
  remarks: dividedRemarks,
  secrecy: {
    showsDice,
    toTable: ({ winner }) => ({ winner }),
    explain: (disclosed, names) => ({ working: [], ...contestVerdict(disclosed, names), consequences: [] }),
  },
});

interface Arms {
  damage: number;
  armour: number;
}

interface Fight extends Attempts {
  arms: Record<Side, Arms>;
}

interface Blow extends Opposed {
  damage: number;
}

const armsFields = {
  damage: integer({ label: { es: 'Daño del arma', en: 'Weapon damage' }, help: damageHelp, default: 0 }),
  armour: integer({ label: { es: 'Armadura', en: 'Armour' }, help: armourHelp, default: 0 }),
};

function armsOf(input: object, ruleset: Ruleset, side: Side): Arms {
  const { damage, armour } = sideOf(armsFields, input, side);
  return { damage, armour: armourThatCounts(ruleset, armour) };
}

function rollAttack(dice: Dice, fight: Fight): Blow {
  const { winner, successes } = rollOpposed(dice, fight);
  const { arms } = fight;
  const damage = isSide(winner) ? damageDealt(successes, arms[winner].damage, arms[otherSide[winner]].armour) : 0;
  return { winner, successes, damage };
}

function damageWorking({ arms }: Fight, { winner, successes, damage }: Blow): Text[] {
  if (!isSide(winner)) return [];
  const [weapon, armour] = [arms[winner].damage, arms[otherSide[winner]].armour];
  const { es, en } = successesText(successes);
  return [
    {
      es: `Daño: ${es}${weapon ? ` + ${weapon} (arma)` : ' (sin arma)'}${armour ? ` − ${armour} (armadura)` : ''} = ${damage}.`,
      en: `Damage: ${en}${weapon ? ` + ${weapon} (weapon)` : ' (no weapon)'}${armour ? ` − ${armour} (armour)` : ''} = ${damage}.`,
    },
  ];
}

function harm({ winner, damage }: Partial<Blow>, names: Names): Text {
  if (!isSide(winner) || !damage) return { es: 'Nadie recibe daño.', en: 'Nobody takes damage.' };
  const { es, en } = sentence(names[otherSide[winner]]);
  return { es: `${es} recibe ${damage} de daño.`, en: `${en} takes ${damage} damage.` };
}

const attackFields = { ...bothSides({ ...contenderFields, ...armsFields }), ...sharedFields };

export const attack = defineRule<typeof attackFields, Fight, Blow>({
  id: 'csystem.attack',
  version: 1,
  title: { es: 'Ataque', en: 'Attack' },
  summary: {
    es: 'Tirada enfrentada con armas: quien gana causa sus éxitos más el daño del arma, menos la armadura.',
    en: 'An opposed roll with weapons: the winner deals successes plus weapon damage, less armour.',
  },
  example: inBoth(() => '--rating 15 --damage 6 --vs-rating 13 --vs-damage 4 --vs-armour 2'),
  fields: attackFields,
  terms: (input, ruleset): Fight => ({
    ...attemptsOf(input, ruleset),
    arms: { first: armsOf(input, ruleset, 'first'), second: armsOf(input, ruleset, 'second') },
  }),
  resolve: rollAttack,
  explain: (played, names) => ({
    working: [...bothWorkings(played, names), ...damageWorking(played.terms, played.outcome)],
    ...contestVerdict(played.outcome, names),
    consequences: [harm(played.outcome, names)],
  }),
  standIns(fight, blow, parts?: readonly Played[]) {
    const armoured = isSide(blow.winner) && fight.arms[otherSide[blow.winner]].armour > 0;
    return [...contestStandIns(fight, blow, parts), ...(armoured ? [ARMOUR_STAND_IN] : [])];
  },
  measures: [winnerMeasure, ...perWinner('damage', { es: 'Daño', en: 'Damage' })],
  favours: firstWins,
  remarks: dividedRemarks,
  secrecy: {
    showsDice,
    // The sheet shows the damage in any case.
    toTable: ({ winner, damage }) => ({ winner, damage }),
    explain: (disclosed, names) => ({
      working: [],
      ...contestVerdict(disclosed, names),
      consequences: [harm(disclosed, names)],
    }),
  },
});
