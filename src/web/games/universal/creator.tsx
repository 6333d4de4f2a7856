import { useState } from 'preact/hooks';
import { levelsOf } from '../../../games/universal/settings.ts';
import { sheet, skillsLabel } from '../../../games/universal/sheet.ts';
import { useSession } from '../../table/session.ts';
import { Chips } from '../../ui/controls.tsx';
import { capitalised, t } from '../../ui/language.ts';
import { type CreatorProps, Names, Newcomer, namesInPlay, useIdentity } from '../creation.tsx';

export function Creator(props: CreatorProps) {
  const { view, characters } = useSession();
  const identity = useIdentity(props.character);
  const [skills, setSkills] = useState<Record<string, string>>({});
  const levels = levelsOf(view.ruleset);
  const counts = levels.map(
    ({ code, label }) => `${capitalised(t(label))}: ${Object.values(skills).filter((each) => each === code).length}`,
  );
  return (
    <Newcomer
      {...props}
      identity={identity}
      action="universal.create"
      input={{ skills }}
      tally={
        <p class="small" role="status">
          {counts.join(' · ')}
        </p>
      }
    >
      <Names
        title={skillsLabel}
        hint={{
          es: 'Acuerda con el máster cuántas lleva de cada nivel.',
          en: 'Agree with the game master how many go at each level.',
        }}
        values={skills}
        onChange={setSkills}
        first={levels[0]?.code ?? ''}
        suggestions={namesInPlay(characters, (each) => sheet.find(each)?.skills)}
      >
        {(name, level, set) => <Chips label={name} options={levels} value={level} onPick={set} />}
      </Names>
    </Newcomer>
  );
}
