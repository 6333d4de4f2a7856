import type { Character } from '../../kit/character.ts';
import type { Panel, View } from '../../kit/view.ts';
import { joined, type Text, verbatim } from '../../words/text.ts';
import { conditionNote, magazinesCounted, magazinesLabel, pointsCounted, pointsLabel, sheet } from './sheet.ts';
import { type Good, magazinesIn, shop, shopLabel } from './shop.ts';

export function showSheet(character: Character): Panel[] {
  const { points, items, magazines } = sheet.of(character);
  const rows = [
    { label: pointsLabel, value: verbatim(points) },
    ...Object.entries(items).map(([name, item]) => ({ label: verbatim(name), value: conditionNote(item) })),
  ];
  const ammunition = Object.entries(magazines).map(([name, count]) => ({
    label: verbatim(name),
    value: verbatim(count),
  }));
  return [
    { title: { es: 'Equipo', en: 'Gear' }, rows },
    ...(ammunition.length > 0 ? [{ title: magazinesLabel, rows: ammunition }] : []),
  ];
}

function offer(good: Good): Text {
  const { price, stock, description } = good;
  const notes = [
    pointsCounted(price),
    magazinesIn(good) > 0 && magazinesCounted(magazinesIn(good)),
    stock !== undefined && { es: `existencias: ${stock}`, en: `${stock} in stock` },
    description !== '' && verbatim(description),
  ];
  return joined(
    notes.filter((note) => note !== false),
    ' · ',
  );
}

export function showTable(view: View): Panel[] {
  const rows = view.list(shop).map(({ value }) => ({ label: verbatim(value.name), value: offer(value) }));
  return rows.length > 0 ? [{ title: shopLabel, rows }] : [];
}
