import { useState } from 'preact/hooks';
import { bodyOf } from '../../../games/gominolas/body.ts';
import { characteristicFields, sheet, traitFields } from '../../../games/gominolas/sheet.ts';
import type { Character } from '../../../kit/character.ts';
import type { Field } from '../../../kit/field.ts';
import { membersOf, readField } from '../../../kit/read-field.ts';
import { attempted } from '../../forms/arrange.ts';
import { useSession } from '../../table/session.ts';
import { Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import {
  asSent,
  type CreatorProps,
  Levels,
  NamedLevels,
  Newcomer,
  namesInPlay,
  type Typed,
  useIdentity,
  wholeIn,
} from '../creation.tsx';

const traits = membersOf(characteristicFields);
const tables = ['skills', 'talents', 'weapons'] as const;

const rangeOf = (field: Field): { min?: number; max?: number } =>
  field.kind === 'map' ? rangeOf(field.value) : field.kind === 'integer' ? { min: field.min, max: field.max } : {};
const sumOf = (typed: Typed = {}) => Object.values(wholeIn(typed)).reduce((sum, level) => sum + level, 0);

/** The game sets no budget, so the totals are for the group to hold to its own. */
function Totals({ levels, skills }: { levels: Typed; skills?: Typed }) {
  const { ruleset } = useSession().view;
  const trial: Character = { id: '', name: '', description: '', npc: false };
  const { value: most = '–' } = attempted(
    () =>
      bodyOf(ruleset, { ...trial, [sheet.game]: readField(sheet.field, { characteristics: wholeIn(levels) }) }).most,
  );
  return (
    <p class="small" role="status">
      {t(traitFields.characteristics.label)}: <b>{sumOf(levels)}</b> · {t(traitFields.skills.label)}:{' '}
      <b>{sumOf(skills)}</b> · {t({ es: 'Vida', en: 'Hit points' })}: <b>{most}</b>
    </p>
  );
}

export function Creator(props: CreatorProps) {
  const { characters, isReferee } = useSession();
  const identity = useIdentity(props.character);
  const [levels, setLevels] = useState<Typed>(Object.fromEntries(traits.map(({ code }) => [code, 1])));
  const [named, setNamed] = useState<Record<string, Typed>>({});
  const [bag, setBag] = useState<Typed>({ sweets: 0 });
  const input = {
    characteristics: asSent(levels),
    ...asSent(bag),
    ...Object.fromEntries(tables.map((key) => [key, asSent(named[key] ?? {})])),
  };
  return (
    <Newcomer
      {...props}
      identity={identity}
      action="gominolas.create"
      input={input}
      tally={<Totals levels={levels} skills={named.skills} />}
    >
      <Card title={t(traitFields.characteristics.label)}>
        <Levels traits={traits} values={levels} onChange={setLevels} {...rangeOf(characteristicFields.fue)} />
      </Card>
      {tables.map((key) => (
        <NamedLevels
          key={key}
          title={traitFields[key].label}
          hint={traitFields[key].help}
          first={1}
          {...rangeOf(traitFields[key])}
          values={named[key] ?? {}}
          onChange={(values) => setNamed({ ...named, [key]: values })}
          suggestions={namesInPlay(characters, (each) => sheet.find(each)?.[key])}
        />
      ))}
      {isReferee && (
        <Card>
          <Levels traits={[{ code: 'sweets', label: traitFields.sweets.label }]} values={bag} onChange={setBag} />
        </Card>
      )}
    </Newcomer>
  );
}
