import { sheet, stressLabel } from '../../../games/universal/sheet.ts';
import { victoryPointsLabel } from '../../../games/universal/table.ts';
import { figure } from '../../../words/text.ts';
import { t } from '../../ui/language.ts';
import { Deeds, Do, type Of } from '../actions.tsx';
import { Pips, Reading } from '../gauges.tsx';

export function StressButtons({ character }: Of) {
  const shared = { action: 'universal.stress', as: character.id, about: character.name, now: true };
  const label = t(stressLabel).toLowerCase();
  return (
    <Deeds>
      <Do {...shared} input={{ amount: -1 }} disabled={sheet.of(character).stress === 0}>
        −1 {label}
      </Do>
      <Do {...shared} input={{ amount: 1 }}>
        +1 {label}
      </Do>
    </Deeds>
  );
}

export function Stress({ character }: Of) {
  const { stress } = sheet.of(character);
  return (
    <>
      <Reading label={t(stressLabel)}>
        <Pips value={stress} shape="stress" /> <b class="numeral">{stress}</b>
      </Reading>
      <StressButtons character={character} />
    </>
  );
}

export const Glance = ({ character }: Of) => (
  <>
    <Reading label={t(victoryPointsLabel)}>
      <b class="numeral">{figure(sheet.of(character).victoryPoints)}</b>
    </Reading>
    <Stress character={character} />
  </>
);
