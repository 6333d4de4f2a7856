import { choice, group, integer } from '../../kit/field.ts';
import { defineSettings } from '../../kit/ruleset.ts';
import { labelled } from '../../words/names.ts';
import { invalid, overLimit } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';

export const title = { es: 'Clichés', en: 'Clichés' };

/** A duel's exact odds take a state for each pair of vigours. */
export const MOST_VIGOUR = 100;

export function checkVigour(vigour: number): void {
  if (vigour <= MOST_VIGOUR) return;
  throw overLimit('out-of-range', { es: `El vigor no pasa de ${MOST_VIGOUR}.`, en: `Vigour stops at ${MOST_VIGOUR}.` });
}
export const MOST_LEVEL = 100;
export const MOST_GEAR_BONUS = 2;

export const sidesOf = { d12: 12, d20: 20, card: 12 } as const;
export type DieName = keyof typeof sidesOf;
export const dieLabel = { es: 'Dado', en: 'Die' };
export const dieChoices = labelled<DieName>({
  d12: verbatim('d12'),
  d20: verbatim('d20'),
  card: { es: 'carta', en: 'card' },
});

const creation = group(
  {
    points: integer({ label: { es: 'Puntos para repartir', en: 'Points to share out' }, min: 1, default: 18 }),
    descriptionBonus: integer({
      label: { es: 'Puntos extra por una buena descripción', en: 'Extra points for a good description' },
      default: 2,
    }),
    highestLevel: integer({
      label: { es: 'Nivel inicial máximo', en: 'Highest starting level' },
      min: 1,
      max: MOST_LEVEL,
      default: 8,
    }),
  },
  {
    label: { es: 'Creación de personajes', en: 'Character creation' },
    help: {
      es: 'El presupuesto de un personaje nuevo. Los peligros, los lugares y el equipo no tienen.',
      en: "A new character's budget. Hazards, places and gear have none.",
    },
    provenance: 'text',
  },
);

const experience = group(
  {
    leastAward: integer({ label: { es: 'PX mínimos por partida', en: 'Least PX a game' }, default: 4 }),
    mostAward: integer({ label: { es: 'PX máximos por partida', en: 'Most PX a game' }, default: 12 }),
    newCliche: integer({ label: { es: 'PX de un cliché nuevo', en: 'PX for a new cliché' }, default: 3 }),
  },
  {
    label: { es: 'Experiencia', en: 'Experience' },
    help: {
      es: 'Subir un nivel o un punto de vigor cuesta el valor nuevo. No son los PX de C-System.',
      en: "A level or a point of vigour costs the new value. These are not C-System's PX.",
    },
    provenance: 'text',
    check({ leastAward, mostAward }) {
      if (leastAward <= mostAward) return;
      throw invalid('bad-range', {
        es: `Experiencia: el mínimo por partida (${leastAward}) supera al máximo (${mostAward}).`,
        en: `Experience: the least a game (${leastAward}) is over the most (${mostAward}).`,
      });
    },
  },
);

export const settings = defineSettings('cliche', title, {
  die: choice(dieChoices, {
    label: dieLabel,
    help: {
      es: 'Un d12; un d20 si se queda corto; o una carta del 1 al 12, que vuelve a la baraja.',
      en: 'A d12; a d20 if that falls short; or a card from 1 to 12, which goes back in the deck.',
    },
    default: 'd12',
    provenance: 'text',
  }),
  highestLevel: integer({
    label: { es: 'Nivel máximo', en: 'Highest level' },
    help: {
      es: 'Ningún cliché pasa de aquí, sin contar el equipo. Si juegas con d20, quizá quieras subirlo.',
      en: 'No cliché goes over this, gear aside. If you play with a d20, you may want to raise it.',
    },
    min: 1,
    max: MOST_LEVEL,
    default: 11,
    provenance: 'text',
  }),
  vigour: integer({
    label: { es: 'Vigor inicial', en: 'Starting vigour' },
    help: { es: 'El vigor con el que empieza cada cliché.', en: 'The vigour that each cliché starts with.' },
    min: 1,
    max: MOST_VIGOUR,
    default: 4,
    provenance: 'text',
  }),
  creation,
  experience,
});
