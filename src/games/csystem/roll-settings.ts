import { choice, type Field, flag, group, integer, optional, type Provenance } from '../../kit/field.ts';
import { labelled, type Named } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { type Text, verbatim } from '../../words/text.ts';

export const rollTypes = labelled({
  1: { es: 'Tipo 1: sumar un dado', en: 'Type 1: add a die' },
  2: { es: 'Tipo 2: sacar menos', en: 'Type 2: roll under' },
  3: { es: 'Tipo 3: contar éxitos', en: 'Type 3: count successes' },
  4: { es: 'Tipo 4: sumar la reserva', en: 'Type 4: sum the pool' },
} as Record<'1' | '2' | '3' | '4', Text>);
export type RollType = (typeof rollTypes)[number]['code'];

/** Each type's own die comes first. */
export const diceOfType: Readonly<Record<RollType, readonly [string, ...string[]]>> = {
  1: ['d20', 'd10', 'd12', '2d10', '3d6', 'd100'],
  2: ['d20', '2d10', 'd30', '2d12', 'd100'],
  3: ['d6'],
  4: ['d6', 'd2', 'd3', 'd4', 'd8', 'd10', 'd12', 'd20', 'd30', 'd100'],
};

export const allDice: Named[] = [...new Set(Object.values(diceOfType).flat())].map((code) => ({
  code,
  label: verbatim(code),
  aliases: code.startsWith('d') ? [`1${code}`] : [],
}));

export function checkDie(type: RollType, die: string): void {
  if (diceOfType[type].includes(die)) return;
  const allowed = diceOfType[type].join(', ');
  const text = {
    es: `El tipo ${type} no se juega con ${die}, solo con ${allowed}.`,
    en: `Type ${type} is not played with ${die}, only with ${allowed}.`,
  };
  throw invalid('wrong-die', text, { path: ['die'] });
}

export const difficulties = labelled({
  'muy-facil': { es: 'Muy fácil', en: 'Very easy' },
  facil: { es: 'Fácil', en: 'Easy' },
  normal: verbatim('Normal'),
  complicado: { es: 'Complicado', en: 'Tricky' },
  dificil: { es: 'Difícil', en: 'Hard' },
  'muy-dificil': { es: 'Muy difícil', en: 'Very hard' },
  imposible: { es: 'Imposible', en: 'Impossible' },
  increible: { es: 'Increíble', en: 'Incredible' },
  titanico: { es: 'Titánico', en: 'Titanic' },
});
type Difficulty = (typeof difficulties)[number]['code'];

/** A figure for each difficulty, from the easiest. */
function column(
  figures: number[],
  traits: (code: Difficulty) => { provenance?: Provenance; help?: Text } = () => ({}),
) {
  const cells = difficulties.map(({ code, label }, row) => [
    code,
    integer({ label, min: -10_000, max: 100_000, default: figures[row], ...traits(code) }),
  ]);
  return Object.fromEntries(cells) as Record<Difficulty, Field<number>>;
}

const unpublished = {
  provenance: 'house',
  help: {
    es: 'El texto la nombra sin dar su cifra: seguimos la serie.',
    en: 'The text names it without a figure: we continue the series.',
  },
} as const;

export const rollSettings = {
  type: choice(rollTypes, {
    label: { es: 'Tipo de tirada', en: 'Type of roll' },
    default: '2',
    provenance: 'group',
    help: { es: 'El que se usa cuando una tirada no indica otro.', en: 'Used whenever a roll names no other.' },
  }),
  die: optional(
    choice(allDice, {
      label: { es: 'Dado', en: 'Die' },
      provenance: 'group',
      help: {
        es: 'Si no eliges ninguno, d20 en los tipos 1 y 2, y d6 en los tipos 3 y 4. Para pasar a d100 una campaña con fichas, usa la acción «Pasar la campaña a d100».',
        en: 'With none chosen, d20 in types 1 and 2, and d6 in types 3 and 4. To take a campaign with sheets to d100, use the action "Take the campaign to d100".',
      },
    }),
  ),
  type1D100From: choice(labelled({ d10: verbatim('d10'), d20: verbatim('d20') }), {
    label: { es: 'Dado al que sustituye el d100 en el tipo 1', en: 'Die that the d100 replaces in type 1' },
    default: 'd10',
    provenance: 'group',
    help: {
      es: 'El d10 multiplica la escala por 10, y el d20 por 5. En el tipo 2 siempre es el d20.',
      en: 'The d10 multiplies the scale by 10, and the d20 by 5. In type 2 it is always the d20.',
    },
  }),
  type1Extremes: flag({
    label: { es: 'Críticos y pifias del tipo 1', en: 'Type 1 criticals and fumbles' },
    default: true,
    provenance: 'house',
    help: {
      es: 'La tirada más alta es crítico y la más baja, pifia, con los efectos del tipo 3. No tenemos el reglamento básico.',
      en: "The highest roll is a critical and the lowest a fumble, with type 3's effects. We do not have the core book.",
    },
  }),
  type2Targets: group(
    column([10, 8, 6, 4, 2, 0, -2, -4, -6], (code) => (code === 'increible' || code === 'titanico' ? unpublished : {})),
    {
      label: { es: 'Dificultades del tipo 2', en: 'Type 2 difficulties' },
      provenance: 'source',
      help: {
        es: 'Se suman al objetivo; con d100, multiplicadas por 5. Vienen de la wiki del juego.',
        en: "Added to the target, and multiplied by 5 on a d100. They come from the game's wiki.",
      },
    },
  ),
  type2Critical: choice(
    labelled({ roll: { es: 'El dado', en: 'The roll' }, target: { es: 'El objetivo', en: 'The target' } }),
    {
      label: { es: 'Éxitos de un crítico del tipo 2', en: 'Successes of a type 2 critical' },
      default: 'roll',
      provenance: 'text',
      help: {
        es: 'Según el texto vale lo que marca el dado, y suele perder los enfrentamientos. También puede valer tanto como el objetivo.',
        en: 'By the text it is worth its roll, and so usually loses a contest. It can be worth the target instead.',
      },
    },
  ),
  type2Fumble: choice(
    labelled({
      target: { es: 'El objetivo', en: 'The target' },
      over: { es: 'El número siguiente', en: 'The next number' },
    }),
    {
      label: { es: 'Pifia del tipo 2', en: 'Type 2 fumble' },
      default: 'target',
      provenance: 'ruling',
      help: {
        es: 'El texto llama al objetivo éxito y pifia a la vez; decidimos que es pifia. En la otra lectura, la pifia es el número siguiente.',
        en: 'The text calls the target both a pass and a fumble; we rule that it is a fumble. On the other reading, the next number is.',
      },
    },
  ),
  offScale: group(
    {
      cap: flag({
        label: { es: 'Limitar el objetivo al máximo del dado', en: "Cap the target at the die's maximum" },
      }),
      drop: integer({
        label: { es: 'Se tira contra el máximo menos', en: 'Roll against the maximum less' },
        max: 10,
        default: 3,
      }),
      step: integer({
        label: { es: 'Puntos por éxito extra', en: 'Points per extra success' },
        min: 1,
        max: 100,
        default: 3,
      }),
    },
    {
      label: { es: 'Objetivos fuera de escala', en: 'Off-scale targets' },
      provenance: 'house',
      help: {
        es: 'Faltan las tablas ampliadas. Esto reproduce el único ejemplo: 25 tira contra 17 y gana 3 éxitos.',
        en: 'The extended tables are missing. This fits the one example: 25 rolls against 17 and gains 3 successes.',
      },
    },
  ),
  type3Dice: group(column([0, -1, -3, -5, -7, -9, -11, -13, -15]), {
    label: { es: 'Dificultades del tipo 3', en: 'Type 3 difficulties' },
    provenance: 'house',
    help: {
      es: 'Dados que se suman a la reserva. Falta la tabla: esta da un 50 % más o menos con la misma puntuación que el tipo 2.',
      en: 'Dice added to the pool. The table is missing: this one puts even odds at about the same rating as type 2.',
    },
  }),
  type4Sums: group(column([4, 11, 18, 25, 32, 39, 46, 53, 60]), {
    label: { es: 'Dificultades del tipo 4', en: 'Type 4 difficulties' },
    provenance: 'house',
    help: {
      es: 'Suma que hay que alcanzar con d6. Falta la tabla: esta da un 50 % más o menos con la misma puntuación que el tipo 2.',
      en: 'The sum to reach on d6. The table is missing: this one puts even odds at about the same rating as type 2.',
    },
  }),
  armourSubtracts: flag({
    label: { es: 'La armadura se resta del daño', en: 'Armour is subtracted from damage' },
    default: true,
    provenance: 'house',
    help: {
      es: 'El texto menciona la armadura, pero no dice qué hace.',
      en: 'The text mentions armour but does not say what it does.',
    },
  }),
};
