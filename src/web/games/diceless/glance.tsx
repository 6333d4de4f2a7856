import { poolsInUse, totalLeft } from '../../../games/diceless/pools.ts';
import { useSession } from '../../table/session.ts';
import { Meter } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import type { Of } from '../actions.tsx';

export const pointsLabel = { es: 'Puntos de acción', en: 'Action points' };

export function Glance({ character }: Of) {
  const pools = poolsInUse(character, useSession().view.ruleset);
  const [left, most] = [totalLeft(character, pools), pools.reduce((sum, { level }) => sum + level, 0)];
  return <Meter label={t(pointsLabel)} value={left} most={most} tone="critical" />;
}
