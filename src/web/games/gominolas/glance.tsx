import { luckLeft, sheet } from '../../../games/gominolas/sheet.ts';
import { t } from '../../ui/language.ts';
import { Deeds, type Of } from '../actions.tsx';
import { Pips, Reading } from '../gauges.tsx';
import { Care, HitPoints } from './body.tsx';

export const sweetsLabel = { es: 'Gominolas', en: 'Sweets' };

export function Luck({ character }: Of) {
  const held = sheet.of(character);
  const label = t({ es: 'Gominolas de suerte', en: 'Luck sweets' });
  return held.characteristics.sue > 0 ? (
    <Reading label={label}>
      <Pips label={label} value={luckLeft(held)} most={held.characteristics.sue} shape="luck" />
    </Reading>
  ) : null;
}

export const Glance = ({ character }: Of) => (
  <>
    <HitPoints character={character} />
    <div>
      <Reading label={t(sweetsLabel)}>
        <Pips value={Math.min(1, sheet.of(character).sweets)} shape="sweet" />{' '}
        <b class="numeral">{sheet.of(character).sweets}</b>
      </Reading>
      <Luck character={character} />
    </div>
    <Deeds>
      <Care character={character} />
    </Deeds>
  </>
);
