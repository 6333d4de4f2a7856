import type { Intent } from '../../kit/game.ts';
import { standard } from './characteristics.ts';

const skillNames = ['Pelea', 'Puntería', 'Trato con animales', 'Mantenimiento'];

const paired = (names: readonly string[], levels: number[]) =>
  Object.fromEntries(levels.map((level, index) => [names[index], level]));

const create = (
  name: string,
  description: string,
  characteristics: number[],
  skills: number[],
  more: object,
): Intent => ({
  action: 'csystem.create',
  input: {
    name,
    description,
    characteristics: paired(standard, characteristics),
    skills: paired(skillNames, skills),
    ...more,
  },
});

export const demo: readonly Intent[] = [
  create('Ana', 'Exploradora, de pocas palabras', [4, 6, 5, 7, 5, 4, 3, 5], [5, 6, 2, 4], { weapons: { Cuchillo: 3 } }),
  create('Íñigo', 'Herrero del pueblo', [8, 4, 7, 3, 6, 4, 4, 5], [4, 1, 3, 7], {
    weapons: { Martillo: 5 },
    armour: 1,
  }),
  create('Begoña Núñez', 'Domadora de caballos', [3, 5, 4, 6, 4, 5, 7, 6], [1, 2, 5, 0], { weapons: { Látigo: 2 } }),
  create('Bandido', 'Acecha en el camino del vado', [5, 5, 4, 4, 4, 3, 3, 3], [4, 3], {
    npc: true,
    weapons: { Garrote: 4 },
  }),
  { action: 'csystem.award', as: 'Ana', input: { px: 200, reason: 'Primera sesión' } },
];
