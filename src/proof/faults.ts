import type { Text } from '../words/text.ts';

/** Each way in which an entry can be wrong. */
export const faults = {
  malformed: { es: 'no es una entrada de Tirada', en: 'it is not a Tirada entry' },
  altered: { es: 'su contenido se ha alterado', en: 'its content has been altered' },
  repeated: { es: 'está repetida o fuera de su sitio', en: 'it is repeated or out of place' },
  missing: {
    es: 'falta alguna entrada anterior, o está fuera de su sitio',
    en: 'an entry before it is missing, or it is out of place',
  },
  rewritten: { es: 'no enlaza con la entrada anterior', en: 'it does not follow from the entry before it' },
  moved: {
    es: 'se ha movido, o falta la entrada que la precede',
    en: 'it has been moved, or the entry before it is missing',
  },
  ticket: { es: 'su boleto no es el que se había emitido', en: 'its ticket is not the one that had been issued' },
  reused: { es: 'su boleto ya se había gastado', en: 'its ticket had already been spent' },
  pledge: { es: 'no es la tirada que pidió el jugador', en: 'it is not the roll that the player asked for' },
  dice: { es: 'sus dados no son los que da el boleto', en: 'its dice are not those that its ticket gives' },
  outcome: { es: 'el resultado no corresponde a los dados', en: 'the outcome does not follow from the dice' },
  terms: {
    es: 'sus datos no corresponden a la ficha y al reglamento',
    en: 'its terms do not follow from the sheet and the ruleset',
  },
  seal: { es: 'un valor sellado ha cambiado', en: 'a sealed value has changed' },
  disclosure: { es: 'no coincide con lo que se contó a la mesa', en: 'it differs from what the table was told' },
  numbering: { es: 'se salta el número de tirada que le toca', en: "it breaks the numbering of its character's rolls" },
  receipt: {
    es: 'no es la que consta en el resguardo: la historia se ha reescrito',
    en: 'it is not the one in the receipt: the history has been rewritten',
  },
  cut: {
    es: 'consta en un resguardo, pero el archivo acaba antes',
    en: 'it is in a receipt, but the file ends before it',
  },
} satisfies Record<string, Text>;

export type Fault = keyof typeof faults;
