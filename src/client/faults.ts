import type { Answer } from '../campaign/campaign.ts';
import { type Fault, faults } from '../proof/faults.ts';
import { invalid, type Refusal } from '../words/refusal.ts';
import type { Text } from '../words/text.ts';

export const entryFault = (fault: Fault): Text => ({
  es: `El servidor ha enviado una entrada que no cuadra: ${faults[fault].es}.`,
  en: `The server sent an entry that does not check out: ${faults[fault].en}.`,
});

/** What a seat can catch its host at, besides a wrong entry. */
export const hostFaults = {
  rewritten: {
    es: 'El registro ya no es el que vio este dispositivo: lo han reescrito o recortado, o han restaurado una copia.',
    en: 'The log is no longer the one that this device saw: it was rewritten or cut off, or a backup was restored.',
  },
  unlogged: {
    es: 'El servidor ha respondido a una acción sin dejar constancia en el registro.',
    en: 'The server answered an action and left no trace of it in the log.',
  },
  terms: {
    es: 'El servidor ofrece una tirada distinta de la que has pedido. No se ha tirado nada.',
    en: 'The server offers a roll other than the one that you asked for. Nothing was rolled.',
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
