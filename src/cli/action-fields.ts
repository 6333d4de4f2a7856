import { type Action, isRoll } from '../kit/action.ts';
import { type Field, type Fields, flag, list, name, optional, text, type Values } from '../kit/field.ts';
import type { Text } from '../words/text.ts';
import { diceFields } from './dice-options.ts';
import { formatFields, urlFields } from './format-option.ts';

const described = (es: string, en: string, help: Text) => ({ label: { es, en }, help });

const opponentFields = {
  vs: optional(name(described('Contra', 'Against', { es: 'El personaje rival.', en: 'The opposing character.' }))),
};

export const noteFields = {
  note: optional(text(described('Nota', 'Note', { es: 'Queda en el registro.', en: 'It goes in the log.' }))),
};

export const visibilityFields = {
  private: flag(
    described('Privada', 'Private', {
      es: 'Solo la ven los árbitros y quien lleva al personaje.',
      en: "Seen only by the referees and the character's player.",
    }),
  ),
  blind: flag(described('A ciegas', 'Blind', { es: 'Solo la ven los árbitros.', en: 'Seen only by the referees.' })),
  visibility: optional(
    name(
      described('Visibilidad', 'Visibility', { es: 'Pública, privada o a ciegas.', en: 'Public, private or blind.' }),
    ),
  ),
};

const hideFields = {
  hide: optional(
    list(
      name({ label: { es: 'Dato', en: 'Term' } }),
      described('Ocultar', 'Hide', {
        es: 'Datos que los jugadores no ven, como la dificultad.',
        en: 'Terms that the players do not see, such as the difficulty.',
      }),
    ),
  ),
};

export const callFields = {
  call: optional(
    name(
      described('Pedida', 'Call', {
        es: 'La clave de la tirada pedida a la que responde, o «última».',
        en: 'The key of the called roll that this answers, or "last".',
      }),
    ),
  ),
};

const everyField = {
  ...opponentFields,
  ...noteFields,
  ...diceFields,
  ...visibilityFields,
  ...hideFields,
  ...callFields,
  ...formatFields,
  ...urlFields,
};

export type RequestFlags = Partial<Values<typeof everyField>>;

/** The flags that go with an action without being its input. */
export const requestFields = (action: Action): Fields => ({
  ...((action.cast === 'two' || 'against' in action.fields) && opponentFields),
  ...noteFields,
  ...(isRoll(action) && { ...diceFields, ...visibilityFields, ...hideFields, ...callFields }),
  // The second bid throws the dice.
  ...(action.id === 'challenge.bid' && { seed: diceFields.seed }),
  ...formatFields,
  ...urlFields,
});

export const mapFields = (fields: Fields, change: (field: Field) => Field): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, change(field)]));
