import { integer, LARGEST, list, optional, text } from '../../kit/field.ts';
import { readField, within } from '../../kit/read-field.ts';

const label = { es: 'Dados de verdad', en: 'Real dice' };

export const facesField = optional(
  text({
    label,
    help: {
      es: 'Si tiras tus propios dados, escribe lo que ha salido: 4 5 2.',
      en: 'If you throw your own dice, type what came up: 4 5 2.',
    },
    maxLength: 500,
  }),
);

const faces = list(integer({ label, min: -LARGEST }), { label });

export const facesIn = (typed: string | undefined) =>
  typed?.trim() ? within('dice', () => readField(faces, typed.replace(/\s+/g, ','))) : undefined;
