import { useState } from 'preact/hooks';
import { creationBudget } from '../../../games/csystem/budget.ts';
import { BASE_STAND_IN, balanceWith, baseLevel, pcSpent } from '../../../games/csystem/moving.ts';
import { characteristicsIn } from '../../../games/csystem/rating.ts';
import { amountIn, sheet, sheetFields } from '../../../games/csystem/sheet.ts';
import { Footing } from '../../forms/footing.tsx';
import { useSubmit } from '../../forms/use-submit.ts';
import { useSession } from '../../table/session.ts';
import { Fold } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import type { Of } from '../actions.tsx';
import {
  asSent,
  Budget,
  type CreatorProps,
  Levels,
  NamedLevels,
  Newcomer,
  namesInPlay,
  type Typed,
  useIdentity,
  wholeIn,
} from '../creation.tsx';

import { StandIns } from './stand-ins.tsx';

const extras = ['advantages', 'disadvantages', 'powers'] as const;

export function Creator(props: CreatorProps) {
  const session = useSession();
  const { ruleset } = session.view;
  const identity = useIdentity(props.character);
  const [traits, base] = [characteristicsIn(ruleset), baseLevel(ruleset)];
  const [levels, setLevels] = useState<Typed>(Object.fromEntries(traits.map(({ code }) => [code, base])));
  const [named, setNamed] = useState<Record<string, Typed>>({});
  const [figures, setFigures] = useState<Typed>({ armour: 0 });
  const { pc } = creationBudget(ruleset);
  const left = pc - pcSpent(ruleset, wholeIn(levels));
  const table = (key: 'skills' | 'weapons' | (typeof extras)[number]) => (
    <NamedLevels
      key={key}
      title={sheetFields[key].label}
      first={1}
      values={named[key] ?? {}}
      onChange={(values) => setNamed({ ...named, [key]: values })}
      suggestions={namesInPlay(session.characters, (each) => sheet.find(each)?.[key])}
    />
  );
  // A referee's whole sheet is taken as it is. One with gaps keeps the PC that are left.
  const characteristics = Object.fromEntries(
    Object.entries(asSent(levels)).filter(([, level]) => left < 0 || level !== base),
  );
  const tables = Object.fromEntries(Object.entries(named).map(([key, values]) => [key, asSent(values)]));
  return (
    <Newcomer
      {...props}
      identity={identity}
      action="csystem.create"
      input={{ characteristics, ...tables, ...asSent(figures) }}
      tally={!identity[0].npc && <Budget left={left} most={pc} unit="PC" />}
    >
      <Card title={t(sheetFields.characteristics.label)}>
        <p class="help">
          {t({
            es: `Empiezan a ${base}, y cada nivel más cuesta un PC.`,
            en: `They start at ${base}, and each further level costs one PC.`,
          })}
        </p>
        <Levels traits={traits} values={levels} onChange={setLevels} />
        <StandIns paths={[BASE_STAND_IN]} />
      </Card>
      {table('skills')}
      {table('weapons')}
      <Fold title={t({ es: 'Armadura, ventajas y poderes', en: 'Armour, advantages and powers' })}>
        <Card>
          <Levels
            traits={[{ code: 'armour', label: sheetFields.armour.label }]}
            values={figures}
            onChange={setFigures}
          />
        </Card>
        {extras.map(table)}
      </Fold>
    </Newcomer>
  );
}

export function Assign({ character, title, onClose }: Of & { title: string; onClose(): void }) {
  const session = useSession();
  const { ruleset } = session.view;
  const held = sheet.of(character);
  const [levels, setLevels] = useState<Typed>(held.characteristics);
  const { busy, refusal, run } = useSubmit();
  const left = balanceWith(ruleset, held, wholeIn(levels));
  const submit = () =>
    run(async () => {
      await session.submit({ action: 'csystem.assign', as: character.id, input: { characteristics: asSent(levels) } });
      onClose();
    });
  const footer = (
    <Footing refusal={refusal} busy={busy} icon="check" verb={t({ es: 'Confirmar', en: 'Confirm' })}>
      <Budget left={left} most={left + pcSpent(ruleset, wholeIn(levels))} unit="PC" />
    </Footing>
  );
  return (
    <Dialog title={title} eyebrow={character.name} onClose={onClose} onSubmit={submit} footer={footer}>
      <Levels
        traits={characteristicsIn(ruleset)}
        values={levels}
        onChange={setLevels}
        least={(code) => (held.reassigning ? 0 : amountIn(held.characteristics, code))}
      />
    </Dialog>
  );
}
