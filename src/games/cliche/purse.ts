import type { Character } from '../../kit/character.ts';
import { invalid } from '../../words/refusal.ts';
import type { Text } from '../../words/text.ts';
import { sheet } from './sheet.ts';

const units = { px: { es: 'PX', en: 'PX' }, money: { es: 'de dinero', en: 'in money' } };
type Currency = keyof typeof units;

export const sumWords = (amount: number, currency: Currency): Text => ({
  es: `${amount} ${units[currency].es}`,
  en: `${amount} ${units[currency].en}`,
});

/** Pays, or refuses. Gives the sentence that says so, with a space in front; nothing, if it was free. */
export function charge(character: Character, currency: Currency, price: number): Text {
  if (price === 0) return { es: '', en: '' };
  const [held, cost] = [sheet.of(character), sumWords(price, currency)];
  if (price > held[currency]) {
    throw invalid(`not-enough-${currency}`, {
      es: `${character.name} necesita ${cost.es} y tiene ${held[currency]}.`,
      en: `${character.name} needs ${cost.en} and has ${held[currency]}.`,
    });
  }
  held[currency] -= price;
  return {
    es: ` Paga ${cost.es} y se queda con ${held[currency]}.`,
    en: ` That costs ${cost.en}, leaving ${held[currency]}.`,
  };
}
