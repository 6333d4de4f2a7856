import { flag, group, integer, list } from '../../kit/field.ts';
import type { Text } from '../../words/text.ts';

const curve = (label: Text, factor: number, help: Text) =>
  group(
    {
      table: list(integer({ label: { es: 'PX', en: 'PX' }, min: 1, max: 1_000_000 }), {
        label: { es: 'Precio de cada nivel, desde el 1', en: 'Price of each level, from 1' },
        default: [],
        provenance: 'group',
        help: { es: 'Si tienes la tabla del libro, cópiala aquí.', en: "If you have the book's table, copy it here." },
      }),
      factor: integer({
        label: { es: 'Fuera de la tabla, nivel² por', en: 'Beyond the table, level² times' },
        min: 1,
        max: 1000,
        default: factor,
        provenance: 'house',
        help,
      }),
    },
    { label, provenance: 'house' },
  );

const stated = (label: Text, figure: number, help: Text) =>
  integer({ label, min: 1, max: 100_000, default: figure, provenance: 'text', help });

const option = (label: Text, help: Text) => flag({ label, help, provenance: 'group' });

const factor = (es: string, en: string, figure: number) => integer({ label: { es, en }, max: 1000, default: figure });

export const adversaryFactors = {
  'muy-inferior': factor('Muy inferior', 'Much weaker', 1),
  inferior: factor('Inferior', 'Weaker', 3),
  igual: factor('Igual', 'Equal', 5),
  superior: factor('Superior', 'Stronger', 8),
  'muy-superior': factor('Muy superior', 'Much stronger', 10),
};

export const experienceSettings = {
  skillPrices: curve({ es: 'Precios de las habilidades', en: 'Skill prices' }, 5, {
    es: 'Falta la tabla. Esta curva pasa por las dos cifras del texto: 80 PX el nivel 4 y 320 el 8.',
    en: "The table is missing. This curve passes through both of the text's figures: 80 PX for level 4, 320 for level 8.",
  }),
  characteristicPrices: curve({ es: 'Precios de las características', en: 'Characteristic prices' }, 25, {
    es: 'Falta la tabla. Cobramos cinco veces una habilidad, porque una característica entra en muchas tiradas.',
    en: 'The table is missing. We charge five times a skill, since a characteristic enters many rolls.',
  }),
  halfPrice: option(
    { es: 'Habilidades a mitad de precio', en: 'Skills at half price' },
    { es: 'Cada nivel cuesta la mitad, redondeando hacia arriba.', en: 'Each level costs half, rounded up.' },
  ),
  study: option(
    { es: 'Exigir horas de estudio', en: 'Require study hours' },
    {
      es: 'Subir una habilidad lleva una hora por PX pagado, o la mitad con tutor.',
      en: 'Raising a skill takes an hour per PX paid, or half that with a tutor.',
    },
  ),
  practice: option(
    { es: 'Puntos de práctica (PXH)', en: 'Practice points (PXH)' },
    {
      es: 'Cada éxito da 1 PXH a la habilidad; un crítico da 5 más y una pifia quita 5. Al llegar al precio del nivel, sube sola.',
      en: "Each success gives the skill 1 PXH; a critical gives 5 more and a fumble takes 5. At the level's price it rises by itself.",
    },
  ),
  pxPerPg: stated({ es: 'PX por PG', en: 'PX per PG' }, 100, {
    es: 'Para características derivadas, ventajas, desventajas y equipo.',
    en: 'For derived traits, advantages, disadvantages and gear.',
  }),
  pxPerPower: stated({ es: 'PX por punto de poder', en: 'PX per power point' }, 500, {
    es: 'Para comprar poderes o mejorarlos.',
    en: 'For buying or improving powers.',
  }),
  adversaryFactors: group(adversaryFactors, {
    label: { es: 'Factores por adversario', en: 'Adversary factors' },
    provenance: 'house',
    help: {
      es: 'PX por cada PC del adversario, según su fuerza frente al grupo. Falta la tabla; el texto solo dice que puede pasar de 5.',
      en: 'PX for each PC of the adversary, by its strength against the party. The table is missing; the text only says that it can exceed 5.',
    },
  }),
  inertMachineFactor: stated({ es: 'Factor de una máquina sin conciencia', en: 'Factor of an inert machine' }, 5, {
    es: 'PX por cada punto de construcción (PCr).',
    en: 'PX for each construction point (PCr).',
  }),
};
