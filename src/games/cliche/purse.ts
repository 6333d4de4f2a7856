import type { Character } from '../../kit/character.ts';
import { invalid } from '../../words/refusal.ts';
import { type Text, verbatim } from '../../words/text.ts';
import { sheet } from './sheet.ts';

type Currency = 'px' | 'money';

/** Money has no unit, since the setting is the group's. */
export const sumWords = (amount: number, currency: Currency): Text =>
  currency === 'px' ? verbatim(`${amount} PX`) : { es: `${amount}`, en: `${amount} in money` };

/** Pays, or refuses. Gives the sentence that says so, with a space in front; nothing, if it was free. */
export function charge(character: Character, currency: Currency, price: number): Text {
  if (price === 0) return { es: '', en: '' };
  const [held, cost] = [sheet.of(character), sumWords(price, currency)];
  if (price > held[currency]) {
    throw invalid(`not-enough-${currency}`, {
      es: `A ${character.name} no le ${currency === 'px' ? 'llegan los PX' : 'llega el dinero'}: necesita ${price} y tiene ${held[currency]}.`,
      en: `${character.name} needs ${cost.en} and has ${held[currency]}.`,
    });
  }
  held[currency] -= price;
  return {
    es: ` Paga ${cost.es} y se queda con ${held[currency]}.`,
    en: ` That costs ${cost.en}, leaving ${held[currency]}.`,
  };
}
