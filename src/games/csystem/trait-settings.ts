import { choice, group, integer, list, name, optional } from '../../kit/field.ts';
import type { Text } from '../../words/text.ts';
import { allCharacteristics, type Characteristic, checkSet, labelOf, standard } from './characteristics.ts';

export const HIGHEST_LEVEL = 10_000;

export const anyCharacteristic = choice(allCharacteristics, { label: { es: 'Característica', en: 'Characteristic' } });

const formula = (label: Text, sum: Characteristic[], times: number) =>
  group(
    {
      sum: list(anyCharacteristic, {
        label: { es: 'Características que se suman', en: 'Characteristics added' },
        default: sum,
      }),
      times: integer({ label: { es: 'Multiplicador', en: 'Multiplier' }, min: 1, max: 100, default: times }),
    },
    {
      label,
      provenance: 'inferred',
      help: {
        es: 'Según resúmenes de jugadores, que no coinciden. Si el juego tiene Vitalidad, sustituye a Constitución.',
        en: "From players' summaries, which disagree. Vitality replaces Constitution in a game that has it.",
      },
    },
  );

const skillsFor = (code: Characteristic, skills: string) =>
  list(name({ label: { es: 'Habilidad', en: 'Skill' } }), { label: labelOf(code), default: skills.split(', ') });

const limit = (label: Text) => optional(integer({ label, min: 1, max: HIGHEST_LEVEL }));

export const traitSettings = {
  characteristics: list(anyCharacteristic, {
    label: { es: 'Características', en: 'Characteristics' },
    default: standard,
    provenance: 'inferred',
    check: checkSet,
    help: {
      es: 'Las ocho habituales, según resúmenes de jugadores. Admite las once extra y las cuatro agrupadas. En una campaña con fichas, cámbialas con la acción «Cambiar las características del juego».',
      en: 'The usual eight, from players\' summaries. It takes the eleven extras and the four merged ones too. In a campaign with sheets, change them with the action "Change the game\'s characteristics".',
    },
  }),
  takeovers: group(
    {
      astucia: skillsFor(
        'astucia',
        'Deducción, Investigación, Subterfugio, Engañar, Deduction, Investigation, Subterfuge, Deceit',
      ),
      reflejos: skillsFor('reflejos', 'Esquivar, Esquiva, Dodge'),
      tecnica: skillsFor(
        'tecnica',
        'Pilotar, Informática, Mecánica, Electrónica, Piloting, Computers, Mechanics, Electronics',
      ),
      presencia: skillsFor('presencia', 'Intimidación, Intimidar, Persuasión, Persuadir, Intimidation, Persuasion'),
      apariencia: skillsFor('apariencia', 'Seducción, Seducir, Seduction'),
      movimiento: skillsFor('movimiento', 'Desplazamiento, Correr, Running'),
      magia: skillsFor('magia', 'Lanzar conjuros, Lanzar rayos, Spellcasting'),
      psionica: skillsFor(
        'psionica',
        'Telequinesia, Telekinesia, Leer mentes, Control mental, Telekinesis, Mind reading, Mind control',
      ),
    },
    {
      label: {
        es: 'Habilidades que asume cada característica extra',
        en: 'Skills that each extra characteristic takes over',
      },
      provenance: 'ruling',
      help: {
        es: 'El texto da los usos; los nombres de habilidad que los activan son nuestros. Añade Puntería a Reflejos si quieres que la asuma.',
        en: 'The text gives the uses; the skill names that trigger them are ours. Add your aiming skill to Reflexes for it to take that over.',
      },
    },
  ),
  initiative: choice(allCharacteristics, {
    label: { es: 'Característica de iniciativa', en: 'Initiative characteristic' },
    default: 'reflejos',
    provenance: 'group',
    help: {
      es: 'El texto ofrece Reflejos y Astucia. En un juego que no las tiene valen Destreza e Inteligencia.',
      en: 'The text offers Reflexes and Cunning. In a game without them, Dexterity and Intelligence serve.',
    },
  }),
  health: formula({ es: 'Salud', en: 'Health' }, ['constitucion'], 5),
  stun: formula({ es: 'Aturdimiento', en: 'Stun' }, ['constitucion', 'voluntad'], 3),
  creationPoints: integer({
    label: { es: 'PC para ocho características', en: 'PC for eight characteristics' },
    max: 100_000,
    default: 15,
    provenance: 'text',
    help: {
      es: 'Los de un juego de acción típico. Con d100 se multiplican solos, como el nivel de partida y los máximos.',
      en: 'Those of a typical action game. On a d100 they are multiplied for you, as are the starting and highest levels.',
    },
  }),
  baseLevel: integer({
    label: { es: 'Nivel de partida de una característica', en: 'Starting level of a characteristic' },
    max: HIGHEST_LEVEL,
    default: 3,
    provenance: 'house',
    help: {
      es: 'El que tiene antes de gastar PC, a un PC por nivel. El texto no lo dice; con 3, los 15 PC dejan una media cercana a 5.',
      en: 'Its level before any PC are spent, at one PC a level. The text is silent; from 3, the 15 PC give an average near 5.',
    },
  }),
  limits: group(
    {
      characteristic: limit({ es: 'Características', en: 'Characteristics' }),
      skill: limit({ es: 'Habilidades', en: 'Skills' }),
    },
    {
      label: { es: 'Niveles máximos', en: 'Highest levels' },
      provenance: 'group',
      help: {
        es: 'Hasta dónde llegan los personajes jugadores. El texto no da cifras, así que no hay tope si no lo pones.',
        en: 'How far player characters can go. The text gives no figures, so there is no cap unless you set one.',
      },
    },
  ),
};
