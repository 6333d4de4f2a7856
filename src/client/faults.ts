import type { Answer } from '../campaign/campaign.ts';
import { invalid, type Refusal } from '../words/refusal.ts';

/** What a seat can catch its host at. */
export const faults = {
  altered: {
    es: 'El servidor ha enviado una entrada alterada.',
    en: 'The server sent an entry that has been altered.',
  },
  repeated: { es: 'El servidor ha repetido una entrada.', en: 'The server repeated an entry.' },
  missing: { es: 'El servidor se ha saltado una entrada.', en: 'The server left out an entry.' },
  moved: { es: 'El servidor ha cambiado de sitio una entrada.', en: 'The server moved an entry.' },
  rewritten: {
    es: 'El registro ya no es el que vio este dispositivo: lo han reescrito o recortado, o han restaurado una copia.',
    en: 'The log is no longer the one that this device saw: it was rewritten or cut off, or a backup was restored.',
  },
  unlogged: {
    es: 'El servidor ha respondido a una acción sin dejar constancia en el registro.',
    en: 'The server answered an action and left no trace of it in the log.',
  },
  tickets: {
    es: 'El servidor rechaza sus propios boletos, y así podría estar eligiendo los dados.',
    en: 'The server turns down its own tickets, which would let it choose the dice.',
  },
};

/** Why an action came to nothing, if it did. The log does not keep the reason, so a retry is told less. */
export function refusalIn({ entries, refusal }: Answer): Refusal | undefined {
  if (refusal || !entries.some(({ voided }) => voided)) return refusal;
  return invalid('voided', { es: 'La tirada quedó anulada.', en: 'The roll was voided.' });
}
