import type { Text } from '../words/text.ts';
import type { Provenance } from './field.ts';

/** Where a figure in force comes from: its field's provenance, until the group changes it or adopts it. */
export type Origin = Provenance | 'changed' | 'adopted';

export const origins: Record<Origin, { tag: Text; meaning: Text }> = {
  text: {
    tag: { es: 'texto', en: 'text' },
    meaning: { es: 'lo dice el texto del juego', en: "stated by the game's text" },
  },
  source: {
    tag: { es: 'fuente', en: 'source' },
    meaning: { es: 'viene de otra página publicada del juego', en: 'from another published page of the game' },
  },
  inferred: {
    tag: { es: 'deducido', en: 'inferred' },
    meaning: {
      es: 'sale de resúmenes de jugadores o del juego en que se basa',
      en: "from players' summaries, or from the game that it builds on",
    },
  },
  ruling: {
    tag: { es: 'criterio', en: 'ruling' },
    meaning: { es: 'así lee Tirada un texto que no es claro', en: "Tirada's reading where the text is unclear" },
  },
  house: {
    tag: { es: 'provisional', en: 'stand-in' },
    meaning: { es: 'lo pone Tirada porque falta en el texto', en: "Tirada's own, for something that is missing" },
  },
  group: {
    tag: { es: 'a elegir', en: 'your choice' },
    meaning: { es: 'el texto lo deja en manos de cada grupo', en: 'the text leaves it to each group' },
  },
  changed: {
    tag: { es: 'cambiado', en: 'changed' },
    meaning: { es: 'lo ha cambiado tu grupo', en: 'your group has changed it' },
  },
  adopted: {
    tag: { es: 'adoptado', en: 'adopted' },
    meaning: { es: 'era provisional y tu grupo lo da por bueno', en: 'a stand-in that your group has made its own' },
  },
};
