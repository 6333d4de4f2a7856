import { integer } from '../../kit/field.ts';
import { invalid } from '../../words/refusal.ts';
import { figure, type Text } from '../../words/text.ts';

/** The wear at which an item is past using or mending. */
export const BROKEN = -4;

export const isBroken = (wear: number) => wear <= BROKEN;

export const wearField = integer({
  label: { es: 'Desgaste', en: 'Wear' },
  help: { es: 'De 0 a −3. A −4 el objeto se rompe.', en: 'From 0 to −3. At −4 the item is broken.' },
  min: BROKEN,
  max: 0,
  default: 0,
});

export const floorField = integer({
  label: { es: 'Desgaste permanente', en: 'Floor' },
  help: {
    es: 'Lo mejor que puede quedar el objeto, tras una reparación fallida.',
    en: 'The best that the item can be, after a failed repair.',
  },
  min: BROKEN + 1,
  max: 0,
  default: 0,
});

const anItem = { es: 'El objeto', en: 'The item' };

/** Heads a refusal with the item's name, which keeps Spanish clear of its gender. */
const refuse = (code: string, item: Text, { es, en }: Text) =>
  invalid(code, { es: `${item.es} ${es}`, en: `${item.en} ${en}` });

export function checkUsable(wear: number, item = anItem): void {
  if (!isBroken(wear)) return;
  throw refuse('broken', item, {
    es: 'se ha roto: ya no se puede usar ni reparar.',
    en: 'is broken: it can be neither used nor repaired.',
  });
}

export function checkFloor({ wear, floor }: { wear: number; floor: number }, item = anItem): void {
  if (wear <= floor) return;
  throw refuse('above-floor', item, {
    es: `no puede tener desgaste ${figure(wear)} si el permanente es ${figure(floor)}.`,
    en: `cannot have wear ${figure(wear)} when its floor is ${figure(floor)}.`,
  });
}

export function checkRepairable(state: { wear: number; floor: number }, item = anItem): void {
  checkUsable(state.wear, item);
  checkFloor(state, item);
  if (state.wear < state.floor) return;
  if (state.wear === 0)
    throw refuse('not-worn', item, { es: 'no tiene desgaste que reparar.', en: 'has no wear to repair.' });
  throw refuse('at-floor', item, {
    es: `se quedó en ${figure(state.floor)} tras una reparación fallida y ya no puede mejorar.`,
    en: `was left at ${figure(state.floor)} by a failed repair and can never be better.`,
  });
}

/** What a use leaves of an item. */
export function wornBy(fumble: boolean, before: number) {
  const wear = fumble ? before - 1 : before;
  return { wear, broken: isBroken(wear) };
}

/** What a fumble did to an item that now has this wear. */
export const wearNotice = (wear: number, item = anItem): Text =>
  isBroken(wear)
    ? { es: `${item.es} se rompe sin remedio.`, en: `${item.en} breaks for good.` }
    : { es: `${item.es} se desgasta: queda a ${figure(wear)}.`, en: `${item.en} wears to ${figure(wear)}.` };
