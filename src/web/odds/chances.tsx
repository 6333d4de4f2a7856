import type { Grouping } from '../../kit/measures.ts';
import type { Tone } from '../../kit/rule.ts';
import { ratio } from '../../odds/fraction.ts';
import { condensed } from '../../render/chart.ts';
import { chanceText, decimal, percent } from '../../render/figures.ts';
import { Fold } from '../ui/controls.tsx';
import { capitalised, language, t } from '../ui/language.ts';
import type { OddsJob } from './summary.ts';
import { useOdds } from './use-odds.ts';

/** In whole points, but what may or may not happen is never 0% or 100%. */
function rounded(chance: number) {
  if (chance > 0 && chance < 0.01) return `<${percent(0.01, language.value, 0)}`;
  return chance > 0.99 && chance < 1 ? `>${percent(0.99, language.value, 0)}` : percent(chance, language.value, 0);
}

const OddsBar = ({ grouping: { bands }, tones }: { grouping: Grouping; tones: Tone[] }) => (
  <>
    <div class="odds-bar" aria-hidden="true">
      {bands.map(({ key, chance }, at) => (
        <i key={key} data-tone={tones[at]} style={{ flex: 100 * chance }} />
      ))}
    </div>
    <ul class="odds-key">
      {bands.map(({ key, label, chance }, at) => (
        <li key={key} data-tone={tones[at]}>
          {capitalised(t(label))} <b>{rounded(chance)}</b>
        </li>
      ))}
    </ul>
  </>
);

const MOST_ROWS = 24;

function OddsTable({ grouping: { label, bands, denominator, mean } }: { grouping: Grouping }) {
  const all = bands.map((band) => ({ label: capitalised(t(band.label)), ways: [band.ways] }));
  const rows = (mean === undefined ? all : condensed(all, [denominator], MOST_ROWS)).map(
    ({ label, ways: [ways = 0n] }) => ({ label, ways }),
  );
  const tallest = Math.max(...rows.map(({ ways }) => ratio(ways, denominator)));
  return (
    <table class="odds-rows">
      <caption>
        {t(label)}
        {mean !== undefined && ` · ${t({ es: 'media', en: 'mean' })} ${decimal(mean, 2, language.value)}`}
      </caption>
      <tbody>
        {rows.map(({ label, ways }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{chanceText(ways, denominator, language.value)}</td>
            <td>
              <i style={{ width: `${(100 * ratio(ways, denominator)) / tallest}%` }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The chances at a glance, small enough to sit over the button that rolls. */
export function Chances({ job }: { job: OddsJob }) {
  const { summary, refusal, stale } = useOdds(job);
  if (!summary)
    return <p class="faint small odds-wait">{t(refusal ?? { es: 'Calculando…', en: 'Working it out…' })}</p>;
  const {
    favourable,
    groupings: [chief],
    tones,
  } = summary;
  return (
    <div class="odds" aria-busy={stale} role="status">
      {favourable !== undefined && (
        <p>
          <span class="numeral odds-chief">{rounded(favourable)}</span> {t({ es: 'a favor', en: 'in favour' })}
        </p>
      )}
      {chief && tones && <OddsBar grouping={chief} tones={tones} />}
      {favourable === undefined && chief?.mean !== undefined && (
        <p>
          <span class="numeral odds-chief">{decimal(chief.mean, 1, language.value)}</span>{' '}
          {t({ es: 'de media', en: 'on average' })}
          {chief.name !== 'total' && ` · ${t(chief.label)}`}
        </p>
      )}
    </div>
  );
}

function OddsTables({ job }: { job: OddsJob }) {
  const { summary, refusal } = useOdds(job);
  return (
    <>
      {summary?.groupings.map((grouping) => (
        <OddsTable key={grouping.name} grouping={grouping} />
      ))}
      {(summary?.notes ?? (refusal ? [refusal] : [])).map((note) => (
        <p key={note.en} class="faint small">
          {t(note)}
        </p>
      ))}
    </>
  );
}

export const OddsDetail = ({ job }: { job: OddsJob }) => (
  <Fold title={t({ es: 'Probabilidades al detalle', en: 'The odds in full' })}>
    <OddsTables job={job} />
  </Fold>
);
