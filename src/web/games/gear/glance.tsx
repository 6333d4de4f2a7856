import { conditionNote, magazinesLabel, pointsLabel, sheet } from '../../../games/gear/sheet.ts';
import { capitalised, t } from '../../ui/language.ts';
import type { Of } from '../actions.tsx';
import { Pips, Reading } from '../gauges.tsx';
import { kitOf, NoAmmo, Wear } from './carried.tsx';

const AT_A_GLANCE = 5;

export function Glance({ character }: Of) {
  const held = sheet.find(character);
  if (!held) return null;
  const { items } = kitOf(character);
  const more = items.length - AT_A_GLANCE;
  return (
    <div>
      {items.slice(0, AT_A_GLANCE).map(({ name, item, magazines, isWeapon }) => (
        <Reading key={name} label={capitalised(name)}>
          {isWeapon &&
            (magazines > 0 ? <Pips label={t(magazinesLabel)} value={magazines} shape="magazine" /> : <NoAmmo />)}
          <Wear item={item} label={capitalised(t(conditionNote(item)))} />
        </Reading>
      ))}
      {more > 0 && <p class="help">{t({ es: `Y ${more} más en su ficha.`, en: `And ${more} more on the sheet.` })}</p>}
      <Reading label={t(pointsLabel)}>
        <b class="numeral">{held.points}</b>
      </Reading>
    </div>
  );
}
