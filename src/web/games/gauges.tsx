import type { ComponentChildren } from 'preact';
import { t } from '../ui/language.ts';

const MOST_PIPS = 30;

interface PipsProps {
  /** For screen readers. Without it the pips are decoration, beside words that say the same. */
  label?: string;
  value: number;
  /** Without it there are only the full ones. */
  most?: number;
  /** How many of the empty ones can never be filled again. */
  lost?: number;
  shape?: 'dot' | 'magazine' | 'sweet' | 'luck' | 'notch' | 'stress';
}

/** A drawn mark for each point, or the bare figure when there would be too many to count. */
export function Pips({ label, value, most, lost = 0, shape = 'dot' }: PipsProps) {
  const count = most ?? value;
  const figures = most === undefined ? `${value}` : t({ es: `${value} de ${most}`, en: `${value} of ${most}` });
  const drawn = most === undefined || count <= MOST_PIPS ? Math.min(count, MOST_PIPS) : 0;
  const stateAt = (at: number) => (at < value ? 'full' : at >= count - lost ? 'lost' : undefined);
  return (
    <span class={`pips ${shape}`} role="img" aria-label={`${label}: ${figures}`} aria-hidden={!label}>
      {Array.from({ length: drawn }, (_, at) => (
        <i key={at} class={stateAt(at)} />
      ))}
      {drawn < count && <b>{drawn > 0 ? `+${count - drawn}` : figures}</b>}
    </span>
  );
}

/** A name on one side and its marks on the other, for a summary. */
export const Reading = ({ label, children }: { label: ComponentChildren; children: ComponentChildren }) => (
  <div class="reading">
    <span>{label}</span>
    <span class="marks">{children}</span>
  </div>
);

/** A balance, opposite a card's title. */
export const Purse = ({ amount, unit }: { amount: ComponentChildren; unit: string }) => (
  <span class="purse">
    <span class="numeral">{amount}</span> {unit}
  </span>
);
