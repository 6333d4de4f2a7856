import type { Cliche } from '../../../games/cliche/sheet.ts';
import { Badge } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Pips } from '../gauges.tsx';

export const vigourLabel = { es: 'Vigor', en: 'Vigour' };

export const Vigour = ({ held: { vigour, fullVigour } }: { held: Cliche }) => (
  <>
    <Pips label={t(vigourLabel)} value={vigour} most={fullVigour} />
    {vigour === 0 && <Badge tone="failure">{t({ es: 'Agotado', en: 'Exhausted' })}</Badge>}
  </>
);
