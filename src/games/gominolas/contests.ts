import { flag, integer, type Side } from '../../kit/field.ts';
import { defineRule, type Measure, type Names } from '../../kit/rule.ts';
import { bothSides, sideOf, sides, winnerBy } from '../../kit/sides.ts';
import { counted, inBoth, type Text, verbatim } from '../../words/text.ts';
import { firstWins, sentence, winnerMeasure, winnerVerdict } from '../winner.ts';
import { categoryLabel } from './check.ts';
import { type Effort, effortFields, effortOf, modifiersOf, totalOf, under, working } from './effort.ts';
import { type Figures, settings } from './settings.ts';

type Efforts = Record<Side, Effort>;

const workings = (efforts: Efforts, names: Names) =>
  sides.map((side) => sentence(inBoth((language) => `${names[side][language]}: ${working(efforts[side])[language]}`)));

/** What breaks a tie outside combat, in order. */
const tieBreaks = [
  { code: 'sweets', of: ({ sweets }: Effort) => sweets, label: { es: 'gominolas comidas', en: 'sweets eaten' } },
  { code: 'skill', of: ({ skill }: Effort) => skill, label: { es: 'habilidad', en: 'skill' } },
  {
    code: 'characteristic',
    of: ({ characteristic }: Effort) => characteristic,
    label: { es: 'característica', en: 'characteristic' },
  },
  { code: 'talents', of: ({ talents }: Effort) => talents, label: { es: 'talentos', en: 'talents' } },
  { code: 'modifier', of: modifiersOf, label: { es: 'modificadores', en: 'modifiers' } },
] as const;

const deciders = [{ code: 'total', of: totalOf } as const, ...tieBreaks];

function tieBreakWorking({ first, second }: Efforts, decidedBy: string | null): Text[] {
  const tieBreak = tieBreaks.find(({ code }) => code === decidedBy);
  if (!tieBreak) return [];
  const { label, of } = tieBreak;
  return [
    {
      es: `Mismo total; desempate por ${label.es}: ${of(first)} contra ${of(second)}`,
      en: `Equal totals, settled by ${label.en}: ${of(first)} against ${of(second)}`,
    },
  ];
}

interface Compared {
  total: number;
  vsTotal: number;
  winner: Side | 'tie';
  decidedBy: (typeof deciders)[number]['code'] | null;
  category: number | null;
}

export const opposed = defineRule({
  id: 'gominolas.opposed',
  version: 1,
  title: { es: 'Tirada enfrentada', en: 'Opposed roll' },
  summary: {
    es: 'Dos personajes cogen gominolas en secreto y comparan totales, fuera del combate.',
    en: 'Two characters take sweets in secret and compare totals, outside combat.',
  },
  example: verbatim('--characteristic 2 --skill 4 --vs-skill 1 --vs-sweets 5'),
  fields: bothSides(effortFields),
  terms: (input, ruleset): Efforts => ({
    first: effortOf(sideOf(effortFields, input, 'first'), settings.of(ruleset)),
    second: effortOf(sideOf(effortFields, input, 'second'), settings.of(ruleset)),
  }),
  resolve(_dice, { first, second }): Compared {
    const [total, vsTotal] = [totalOf(first), totalOf(second)];
    const decider = deciders.find(({ of }) => of(first) !== of(second));
    return {
      total,
      vsTotal,
      winner: winnerBy(decider ? decider.of(first) - decider.of(second) : 0),
      decidedBy: decider?.code ?? null,
      category: decider ? Math.abs(total - vsTotal) : null,
    };
  },
  explain({ terms, outcome: { winner, decidedBy, category } }, names) {
    const working = [...workings(terms, names), ...tieBreakWorking(terms, decidedBy)];
    const even = {
      es: 'Van iguales en todo: nada lo desempata.',
      en: 'They are even in everything: nothing settles it.',
    };
    const margin = inBoth((language) => `${categoryLabel[language]}: ${category}.`);
    return { working, ...winnerVerdict(winner, names), consequences: [winner === 'tie' ? even : margin] };
  },
  measures: [
    winnerMeasure as Measure<Compared>,
    { name: 'category', label: categoryLabel, of: ({ category }) => category },
  ],
  favours: (outcome) => firstWins(outcome),
});

/** What only the attacker brings. */
export const blowFields = {
  multiplier: integer({
    label: { es: 'Multiplicador del arma', en: "Weapon's multiplier" },
    default: 1,
    min: 1,
    max: 1000,
    discretion: 'modifier',
  }),
  attackers: integer({
    label: { es: 'Atacantes', en: 'Attackers' },
    help: {
      es: 'Cuántos van a por el mismo objetivo, con este.',
      en: 'How many are on the same target, with this one.',
    },
    default: 1,
    min: 1,
    max: 1000,
    discretion: 'modifier',
  }),
  surprise: flag({ label: { es: 'Por sorpresa', en: 'By surprise' }, discretion: 'modifier' }),
};

interface Blow {
  multiplier: number;
  attackers: number;
  surprise: boolean;
}

export const attackTerms = ({ first, second }: Efforts, blow: Blow, figures: Figures) => ({
  first: under(first, {
    outnumbering: (blow.attackers - 1) * figures.outnumbering,
    surprise: blow.surprise ? figures.surprise : 0,
  }),
  second,
  multiplier: blow.multiplier,
  tieDamage: figures.tieDamage,
  dessertRule: figures.dessertRule,
});

const hitPointsCounted = (count: number): Text => ({
  es: counted(count, 'punto de vida', 'puntos de vida'),
  en: counted(count, 'hit point', 'hit points'),
});

const dessertPrompt = (wording: string): Text =>
  wording
    ? { es: `Regla del Postre: ${wording}`, en: `The Postre rule: ${wording}` }
    : {
        es: 'Se aplica la regla del Postre. Su texto se ha perdido: decide el máster.',
        en: 'The Postre rule applies. Its text is lost: the game master decides.',
      };

const blows = {
  first: { es: 'Impacto', en: 'A hit' },
  tie: { es: 'Empate: daño mínimo', en: 'A tie: the least damage' },
  second: { es: 'La defensa aguanta', en: 'The defence holds' },
};

export const attack = defineRule({
  id: 'gominolas.attack',
  version: 1,
  title: { es: 'Ataque', en: 'Attack' },
  summary: {
    es: 'Ataque contra defensa: el daño es la diferencia por el multiplicador del arma.',
    en: "Attack against defence: the damage is the gap times the weapon's multiplier.",
  },
  example: verbatim('--characteristic 3 --skill 3 --sweets 2 --multiplier 3 --vs-characteristic 2 --vs-sweets 3'),
  fields: { ...bothSides(effortFields), ...blowFields },
  terms(input, ruleset) {
    const figures = settings.of(ruleset);
    const first = effortOf(sideOf(effortFields, input, 'first'), figures);
    const second = effortOf(sideOf(effortFields, input, 'second'), figures, true);
    return attackTerms({ first, second }, input, figures);
  },
  resolve(_dice, { first, second, multiplier, tieDamage }) {
    const [total, vsTotal] = [totalOf(first), totalOf(second)];
    const gap = total - vsTotal;
    const damage = gap === 0 ? tieDamage : Math.max(gap, 0) * multiplier;
    return { total, vsTotal, winner: winnerBy(gap), damage, dessert: gap === 0 };
  },
  explain({ terms, outcome: { total, vsTotal, winner, damage, dessert } }, names) {
    const product = `${total - vsTotal} × ${terms.multiplier} = ${damage}`;
    const sum = { es: `Daño: diferencia ${product}`, en: `Damage: gap ${product}` };
    const lost = hitPointsCounted(damage);
    const harm = { es: `Le cuesta ${lost.es} a quien defiende.`, en: `It costs the defender ${lost.en}.` };
    return {
      working: [...workings(terms, names), ...(winner === 'first' ? [sum] : [])],
      verdict: blows[winner],
      tone: ({ first: 'success', tie: 'neutral', second: 'failure' } as const)[winner],
      consequences: [...(damage > 0 ? [harm] : []), ...(dessert ? [dessertPrompt(terms.dessertRule)] : [])],
    };
  },
  measures: [
    { name: 'result', label: { es: 'Resultado', en: 'Result' }, of: ({ winner }) => winner, bands: blows },
    { name: 'damage', label: { es: 'Daño', en: 'Damage' }, of: ({ damage }) => damage },
  ],
  favours: (outcome) => firstWins(outcome),
});
