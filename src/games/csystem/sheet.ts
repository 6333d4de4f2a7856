import { defineSheet } from '../../kit/character.ts';
import { choice, flag, group, integer, list, map, name, optional, text, type ValueOf } from '../../kit/field.ts';
import { findNamed, labelled } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { type Text, verbatim } from '../../words/text.ts';
import { allCharacteristics } from './characteristics.ts';
import { title } from './settings.ts';
import { HIGHEST_LEVEL } from './trait-settings.ts';

const amount = (label: Text) => integer({ label, default: 0 });
const amounts = (label: Text) => map(integer({ label }), { label, default: {} });

export const levels = (label: Text, more: Partial<Parameters<typeof map<number>>[1]> = {}) =>
  map(integer({ label, max: HIGHEST_LEVEL }), { label, default: {}, ...more });

const characteristicsLabel = { es: 'Características', en: 'Characteristics' };

function checkCodes(characteristics: Record<string, number>) {
  for (const key of Object.keys(characteristics)) {
    const { code } = findNamed(key, allCharacteristics, characteristicsLabel);
    if (code === key) continue;
    const text = { es: `En la ficha, «${key}» se escribe «${code}».`, en: `On a sheet, "${key}" is spelt "${code}".` };
    throw invalid('bad-value', text, { path: [key], rewrites: [code] });
  }
}

export const purchaseKinds = {
  characteristic: { es: 'Característica', en: 'Characteristic' },
  derived: { es: 'Característica derivada', en: 'Derived trait' },
  advantage: { es: 'Ventaja', en: 'Advantage' },
  disadvantage: { es: 'Quitar desventaja', en: 'Buy off disadvantage' },
  power: { es: 'Poder', en: 'Power' },
  gear: { es: 'Equipo', en: 'Gear' },
};

const purchase = group(
  {
    kind: choice(labelled(purchaseKinds), { label: { es: 'Clase', en: 'Kind' } }),
    name: name({ label: { es: 'Nombre', en: 'Name' } }),
    points: amount({ es: 'Puntos', en: 'Points' }),
    pg: amount(verbatim('PG')),
    reason: text({ label: { es: 'Motivo', en: 'Reason' }, default: '' }),
  },
  { label: { es: 'Compra', en: 'Purchase' } },
);
export type Purchase = ValueOf<typeof purchase>;

export const sheetFields = {
  characteristics: levels(characteristicsLabel, { check: checkCodes, among: () => [...allCharacteristics] }),
  skills: levels({ es: 'Habilidades', en: 'Skills' }),
  // What was lost rather than what is left, so that the maxima follow the formulas.
  healthLost: amount({ es: 'Salud perdida', en: 'Health lost' }),
  stunLost: amount({ es: 'Aturdimiento perdido', en: 'Stun lost' }),
  fixedHealth: optional(integer({ label: { es: 'Salud fija', en: 'Fixed health' }, min: 1 })),
  derived: amounts({ es: 'Mejoras de características derivadas', en: 'Raises to derived traits' }),
  weapons: amounts({ es: 'Armas (daño)', en: 'Weapons (damage)' }),
  armour: amount({ es: 'Armadura', en: 'Armour' }),
  gear: amounts({ es: 'Equipo (PG)', en: 'Gear (PG)' }),
  advantages: amounts({ es: 'Ventajas (PG)', en: 'Advantages (PG)' }),
  disadvantages: amounts({ es: 'Desventajas (PG)', en: 'Disadvantages (PG)' }),
  powers: amounts({ es: 'Poderes', en: 'Powers' }),
  px: amount(verbatim('PX')),
  pc: amount({ es: 'PC sin repartir', en: 'Unspent PC' }),
  pcOwed: amount({ es: 'PC por devolver', en: 'PC to give back' }),
  pg: amount(verbatim('PG')),
  reassigning: flag({ label: { es: 'Puede repartir sus PC', en: 'May reassign PC' } }),
  practice: amounts({ es: 'Puntos de práctica (PXH)', en: 'Practice points (PXH)' }),
  study: amounts({ es: 'Horas de estudio', en: 'Study hours' }),
  requests: list(purchase, { label: { es: 'Compras por aprobar', en: 'Purchases awaiting approval' }, default: [] }),
  fighting: flag({ label: { es: 'En el orden de iniciativa', en: 'In the initiative order' } }),
};

export const sheet = defineSheet('csystem', title, sheetFields);
export type CSheet = ValueOf<typeof sheet.field>;

/** A figure under a name that a user chose, or 0. */
export const amountIn = (table: Readonly<Record<string, number>>, key: string) =>
  Object.hasOwn(table, key) ? (table[key] as number) : 0;
