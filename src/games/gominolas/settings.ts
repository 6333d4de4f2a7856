import { flag, group, integer, list, text } from '../../kit/field.ts';
import { defineSettings } from '../../kit/ruleset.ts';
import type { Text } from '../../words/text.ts';

export const title = { es: 'Sistema Gominolas', en: 'Gominolas' };

const amount = (label: Text, value: number) => integer({ label, default: value, max: 1000 });

/** A figure that grows with Constitución. */
const byConstitution = (base: number, perLevel: number) => ({
  base: amount({ es: 'Base', en: 'Base' }, base),
  perConstitution: amount({ es: 'Por nivel de Constitución', en: 'Per level of Constitution' }, perLevel),
});

const woundBand = group(
  {
    upTo: integer({ label: { es: 'Hasta estos puntos de vida', en: 'Up to these hit points' }, min: 1, max: 1000 }),
    penalty: integer({ label: { es: 'Se resta', en: 'Taken off' }, max: 1000 }),
  },
  { label: { es: 'Tramo de heridas', en: 'Wound band' } },
);

export const settings = defineSettings('gominolas', title, {
  revealOnSuccess: flag({
    label: { es: 'Revelar la dificultad tras un éxito', en: 'Reveal the difficulty after a success' },
    default: true,
    provenance: 'ruling',
    help: {
      es: 'El texto la revela por norma general una vez gastadas las gominolas. Si no, se calla también la categoría.',
      en: 'The text reveals it as a rule once the sweets are spent. If off, the category is kept back too.',
    },
  }),
  nearMiss: {
    ...amount({ es: 'Fallo por poco', en: 'Near miss' }, 1),
    provenance: 'text',
    help: {
      es: 'Quien falla por este margen o menos conoce la dificultad y repite sin penalización.',
      en: 'Whoever misses by this much or less learns the difficulty and tries again with no penalty.',
    },
  },
  retryRise: {
    ...amount({ es: 'Subida tras un fallo', en: 'Rise after a miss' }, 1),
    provenance: 'text',
    help: {
      es: 'Lo que sube la dificultad, solo para ese personaje, tras un fallo mayor.',
      en: 'What a worse miss adds to the difficulty, for that character alone.',
    },
  },
  tieDamage: {
    ...amount({ es: 'Daño de un empate', en: 'Damage of a tie' }, 1),
    provenance: 'text',
    help: {
      es: 'El daño mínimo, que no se multiplica. El texto no dice quién lo recibe: aquí, quien defiende.',
      en: 'The least damage, never multiplied. The text does not say who takes it: here, the defender.',
    },
  },
  dessertRule: text({
    label: { es: 'Regla del Postre', en: 'The Postre rule' },
    default: '',
    provenance: 'group',
    help: {
      es: 'Su texto se ha perdido. Lo que escribas aquí se muestra en cada empate en combate.',
      en: 'Its text is lost. What you write here is shown at every tie in combat.',
    },
  }),
  hitPoints: group(byConstitution(14, 4), {
    label: { es: 'Puntos de vida', en: 'Hit points' },
    provenance: 'source',
    help: {
      es: 'Los de un personaje ileso. A 0 cae inconsciente.',
      en: 'Those of an unhurt character, who faints at 0.',
    },
  }),
  death: group(byConstitution(7, 2), {
    label: { es: 'Umbral de muerte', en: 'Point of death' },
    provenance: 'source',
    help: { es: 'Un personaje muere a tantos puntos bajo cero.', en: 'A character dies this many points below zero.' },
  }),
  woundPenalties: list(woundBand, {
    label: { es: 'Penalizadores por heridas', en: 'Wound penalties' },
    default: [
      { upTo: 10, penalty: 1 },
      { upTo: 5, penalty: 3 },
    ],
    provenance: 'source',
    help: {
      es: 'Según los puntos de vida que queden. No se acumulan: vale el peor que corresponda.',
      en: 'By the hit points left. They do not add up: the worst that fits applies.',
    },
  }),
  outnumbering: {
    ...amount({ es: 'Superioridad numérica', en: 'Outnumbering' }, 1),
    provenance: 'source',
    help: {
      es: 'Lo que suma cada atacante por cada aliado que va a por el mismo objetivo.',
      en: 'What each attacker adds for each ally on the same target.',
    },
  },
  surprise: {
    ...amount({ es: 'Sorpresa', en: 'Surprise' }, 1),
    provenance: 'source',
    help: { es: 'Lo que suma un ataque por sorpresa.', en: 'What a surprise attack adds.' },
  },
  sweetsCap: {
    ...amount({ es: 'Tope de gominolas', en: 'Cap on sweets' }, 0),
    provenance: 'source',
    help: {
      es: 'Regla opcional: cuántas pueden sumar en una tirada, salvo al defenderse. Con 0 no hay tope.',
      en: 'An optional rule: how many may add to one roll, except in defence. With 0 there is no cap.',
    },
  },
  unskilledPenalty: {
    ...amount({ es: 'Penalizador sin habilidad', en: 'Penalty with no skill' }, 0),
    provenance: 'source',
    help: {
      es: 'Regla opcional: lo que se resta al actuar con habilidad 0. Con 0 no se aplica.',
      en: 'An optional rule: what is taken off for acting with skill 0. With 0 it is off.',
    },
  },
});

export type Figures = ReturnType<typeof settings.of>;
