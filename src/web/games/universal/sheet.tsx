import { useState } from 'preact/hooks';
import { levelsOf } from '../../../games/universal/settings.ts';
import { levelWords, sheet, skillsLabel, stressLabel } from '../../../games/universal/sheet.ts';
import { victoryPointsLabel } from '../../../games/universal/table.ts';
import { labelled } from '../../../words/names.ts';
import { figure } from '../../../words/text.ts';
import { useSession } from '../../table/session.ts';
import { Chips } from '../../ui/controls.tsx';
import { Card, Line } from '../../ui/display.tsx';
import { capitalised, t } from '../../ui/language.ts';
import { Deeds, Do, type Of, Trait } from '../actions.tsx';
import { Pips, Purse, Reading } from '../gauges.tsx';
import { StressButtons } from './glance.tsx';

const kinds = {
  check: { es: 'Acción', en: 'Action' },
  attack: { es: 'Ataque', en: 'Attack' },
  save: { es: 'Salvación', en: 'Save' },
};
const edge = ['advantages', 'disadvantages'];

function Skills({ character }: Of) {
  const session = useSession();
  const { ruleset } = session.view;
  const [kind, setKind] = useState<keyof typeof kinds>('check');
  const { skills } = sheet.of(character);
  const levels = levelsOf(ruleset);
  const roll = {
    action: `universal.${kind}`,
    as: character.id,
    ask: [...(kind === 'attack' ? ['against'] : []), ...edge, ...(kind === 'check' ? ['task'] : [])],
  };
  const mine = session.controls(character.id);
  return (
    <Card
      title={t(skillsLabel)}
      aside={mine && <span class="help">{t({ es: 'Toca una para tirar', en: 'Tap one to roll' })}</span>}
    >
      {mine && (
        <Chips
          label={t({ es: 'Clase de tirada', en: 'Kind of roll' })}
          options={labelled(kinds)}
          value={kind}
          onPick={setKind}
        />
      )}
      <div class="lines">
        {Object.entries(skills).map(([skill, level]) => {
          const detail = (
            <span class="marks">
              <Pips value={levels.findIndex(({ code }) => code === level) + 1} most={levels.length} shape="notch" />
              {capitalised(t(levelWords(level, ruleset)))}
            </span>
          );
          return (
            <Trait
              key={skill}
              title={skill}
              detail={detail}
              draft={{ ...roll, input: { skill }, title: `${t(kinds[kind])}: ${skill}` }}
            />
          );
        })}
        {mine && (
          <Trait
            title={t({ es: 'Otra habilidad', en: 'Another skill' })}
            draft={{ ...roll, input: { level: levels[0]?.code }, ask: ['level', ...roll.ask] }}
          />
        )}
      </div>
      <Deeds>
        <RollInitiative character={character} />
        <Do action="universal.train" as={character.id} input={{ skills }} icon="pencil">
          {t({ es: 'Cambiar niveles', en: 'Set levels' })}
        </Do>
      </Deeds>
    </Card>
  );
}

export const RollInitiative = ({ character, named }: Of & { named?: boolean }) =>
  sheet.of(character).initiative === undefined ? (
    <Do action="universal.initiative" as={character.id} ask={edge} icon="die">
      {t(
        named
          ? { es: `Tirar por ${character.name}`, en: `Roll for ${character.name}` }
          : { es: 'Tirar iniciativa', en: 'Roll initiative' },
      )}
    </Do>
  ) : null;

function Tallies({ character }: Of) {
  const { victoryPoints, tasks } = sheet.of(character);
  const tallies: [string | undefined, number][] = [[undefined, victoryPoints], ...Object.entries(tasks)];
  return (
    <Card title={t(victoryPointsLabel)}>
      <div class="lines">
        {tallies.map(([task, points]) => {
          const name = task ?? t({ es: 'Generales', en: 'General' });
          return (
            <Line key={task ?? ''} title={name} value={figure(points)}>
              {(task !== undefined || points !== 0) && (
                <Do action="universal.settle" as={character.id} input={{ task }} about={name} now>
                  {t({ es: 'Cerrar', en: 'Close' })}
                </Do>
              )}
            </Line>
          );
        })}
      </div>
    </Card>
  );
}

export function Sheet({ character }: Of) {
  const { stress, initiative } = sheet.of(character);
  return (
    <>
      <Skills character={character} />
      <Card title={t(stressLabel)} aside={<Purse amount={stress} unit="" />}>
        {stress > 0 && <Pips value={stress} shape="stress" />}
        {initiative !== undefined && (
          <Reading label={t({ es: 'Iniciativa en este combate', en: 'Initiative in this combat' })}>
            <b class="numeral">{figure(initiative)}</b>
          </Reading>
        )}
        <StressButtons character={character} />
      </Card>
      <Tallies character={character} />
    </>
  );
}
