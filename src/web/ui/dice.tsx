import type { Die } from '../../dice/dice.ts';
import { figure } from '../../words/text.ts';
import { t } from './language.ts';

interface Shape {
  body: string;
  facets?: string;
  /** Where the number sits, down a 48 by 48 box. */
  middle: number;
}

const d10 = {
  body: 'M24 2L45 21v9L24 46 3 30v-9z',
  facets: 'M24 2L11 29l13 8 13-8zM3 30l8-1M45 30l-8-1M24 37v9',
  middle: 24,
};
const shapes: Record<number, Shape> = {
  4: { body: 'M24 3L46 43H2z', middle: 30 },
  6: { body: 'M12 5h24a7 7 0 017 7v24a7 7 0 01-7 7H12a7 7 0 01-7-7V12a7 7 0 017-7z', middle: 24 },
  8: { body: 'M24 2l21 22-21 22L3 24z', facets: 'M24 2L11 32h26z', middle: 23 },
  10: d10,
  12: {
    body: 'M24 2l13 4 8 11v14l-8 11-13 4-13-4-8-11V17l8-11z',
    facets: 'M24 9l14 10-5 17H15l-5-17zM24 2v7M45 17l-7 2M37 42l-4-6M11 42l4-6M3 17l7 2',
    middle: 24,
  },
  20: {
    body: 'M24 2l19 11v22L24 46 5 35V13z',
    facets: 'M24 9l15 25H9zM24 2v7M5 13l19-4 19 4-4 21-15 12L9 34z',
    middle: 26,
  },
  100: d10,
};
const token: Shape = { body: 'M24 3a21 21 0 100 42 21 21 0 000-42z', middle: 24 };

/** Places on a three by three grid. */
const pips = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export interface DrawnDie extends Die {
  dropped?: boolean;
  /** It counted as a hit, or exploded. */
  lit?: boolean;
  /** Of another colour, as a rival's dice. */
  other?: boolean;
  /** A number even on a six-sided die. */
  numbered?: boolean;
}

export function DieFace({ sides, face, dropped, lit, other, numbered, at = 0 }: DrawnDie & { at?: number }) {
  const { body, facets, middle } = shapes[sides] ?? token;
  const spots = sides === 6 && !numbered ? pips[face - 1] : undefined;
  const written = figure(face);
  const looks = Object.entries({ die: true, dropped, lit, other }).flatMap(([name, on]) => (on ? name : []));
  return (
    <svg class={looks.join(' ')} viewBox="0 0 48 48" style={{ '--at': Math.min(at, 12) }} aria-hidden="true">
      <path class="body" d={body} />
      {facets && <path class="facets" d={facets} />}
      {spots?.map((spot) => (
        <circle key={spot} cx={14.5 + 9.5 * (spot % 3)} cy={14.5 + 9.5 * Math.floor(spot / 3)} r="3.6" />
      ))}
      {!spots && (
        <text x="24" y={middle} font-size={Math.min(20, 52 / written.length)}>
          {written}
        </text>
      )}
      {dropped && <path class="strike" d="M7 41L41 7" />}
    </svg>
  );
}

const MOST_DRAWN = 60;

export function Dice({ dice, large }: { dice: readonly DrawnDie[]; large?: boolean }) {
  if (dice.length === 0) return null;
  const drawn = dice.slice(0, MOST_DRAWN);
  const rest = dice.length - drawn.length;
  const more = rest > 0 ? t({ es: ` y ${rest} más`, en: ` and ${rest} more` }) : '';
  const label = `${t({ es: 'Dados', en: 'Dice' })}: ${drawn.map(({ face }) => face).join(', ')}${more}`;
  return (
    <div class={large && dice.length <= 12 ? 'dice large' : 'dice'} role="img" aria-label={label}>
      {drawn.map((die, at) => (
        <DieFace key={at} {...die} at={at} />
      ))}
      {more && <span class="faint small">{more}</span>}
    </div>
  );
}
