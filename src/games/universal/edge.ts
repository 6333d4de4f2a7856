import { integer, type Values } from '../../kit/field.ts';
import { counted, figure, type Text } from '../../words/text.ts';

const help = {
  es: 'Solo cuenta de cuáles hay más, no por cuánto.',
  en: 'All that counts is which there are more of, not by how many.',
};

export const edgeFields = {
  advantages: integer({ label: { es: 'Ventajas', en: 'Advantages' }, help, default: 0, discretion: 'modifier' }),
  disadvantages: integer({
    label: { es: 'Desventajas', en: 'Disadvantages' },
    help,
    default: 0,
    discretion: 'modifier',
  }),
};

export type Circumstances = Values<typeof edgeFields>;

/** 1 with more advantages, −1 with more disadvantages, whatever the difference. */
export const edgeOf = ({ advantages, disadvantages }: Circumstances) => Math.sign(advantages - disadvantages);

/** The line that weighs them up, if there are any. `effect` is what the edge does to this roll. */
export function edgeLines(circumstances: Circumstances, effect: Text): Text[] {
  const { advantages, disadvantages } = circumstances;
  if (advantages + disadvantages === 0) return [];
  const weighed = (favour: [string, string], against: [string, string], and: string) =>
    [advantages > 0 && counted(advantages, ...favour), disadvantages > 0 && counted(disadvantages, ...against)]
      .filter(Boolean)
      .join(and);
  const { es, en } = edgeOf(circumstances) === 0 ? { es: 'se anulan', en: 'they cancel out' } : effect;
  return [
    {
      es: `${weighed(['ventaja', 'ventajas'], ['desventaja', 'desventajas'], ' y ')}: ${es}`,
      en: `${weighed(['advantage', 'advantages'], ['disadvantage', 'disadvantages'], ' and ')}: ${en}`,
    },
  ];
}

/** "10 + 1 = 11", or the bare face. */
export const sumWords = (total: number, bonus: number) =>
  bonus === 0 ? `${total}` : `${total - bonus} ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)} = ${figure(total)}`;
