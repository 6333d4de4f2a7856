import { type Item, magazinesOf, sheet } from '../../../games/gear/sheet.ts';
import { BROKEN } from '../../../games/gear/wear.ts';
import type { Character } from '../../../kit/character.ts';
import { Badge } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Pips } from '../gauges.tsx';

/** What a character carries. A weapon is whatever has, or has had, magazines. */
export function kitOf(character: Character) {
  const held = sheet.find(character);
  if (!held) return { items: [], spare: [] };
  const items = Object.entries(held.items).map(([name, item]) => {
    const [ammo, magazines] = magazinesOf(held, item.ammo ?? name);
    return { name, item, ammo, magazines, isWeapon: Object.hasOwn(held.magazines, ammo) };
  });
  return {
    items,
    spare: Object.entries(held.magazines).filter(
      ([name, count]) => count > 0 && !items.some(({ ammo }) => ammo === name),
    ),
  };
}

export type Carried = ReturnType<typeof kitOf>['items'][number];

export const Wear = ({ item: { wear, floor }, label }: { item: Item; label?: string }) => (
  <span class="marks" data-tone={wear === 0 ? 'success' : wear === -1 ? 'critical' : 'failure'}>
    <Pips label={label} value={wear - BROKEN} most={-BROKEN} lost={-floor} shape="notch" />
  </span>
);

export const NoAmmo = () => <Badge tone="failure">{t({ es: 'Sin munición', en: 'No ammunition' })}</Badge>;
