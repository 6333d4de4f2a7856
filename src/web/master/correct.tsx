import { useState } from 'preact/hooks';
import { coreCollections } from '../../campaign/records.ts';
import { allCharacteristics } from '../../games/csystem/characteristics.ts';
import { characters } from '../../kit/character.ts';
import { type Field, name } from '../../kit/field.ts';
import { isObject, type JsonObject, own } from '../../kit/json.ts';
import type { Collection } from '../../kit/view.ts';
import { valueText } from '../../render/changes.ts';
import { folded } from '../../words/names.ts';
import { joined, type Text, verbatim } from '../../words/text.ts';
import { Footing } from '../forms/footing.tsx';
import { Form } from '../forms/form.tsx';
import { faultAmong } from '../forms/terms.tsx';
import { useSubmit } from '../forms/use-submit.ts';
import { type Session, useSession } from '../table/session.ts';
import { Button, SearchBox } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Card, Empty, Line } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Title } from '../ui/page.tsx';
import { go, route } from '../ui/router.ts';

/** A value somewhere in a record. */
interface Spot {
  path: string[];
  labels: Text[];
  field: Field;
  value: unknown;
  removable?: boolean;
}

/** Every value under a spot. A map is listed too, since that is where a new row is added. */
function spotsUnder(spot: Spot): Spot[] {
  const { path, labels, field, value } = spot;
  const under = (key: string, inner: Field, removable = inner.optional) =>
    spotsUnder({
      path: [...path, key],
      labels: [...labels, inner.label],
      field: inner,
      value: own(value, key),
      removable,
    });
  if (field.kind === 'group') {
    const members = isObject(value) ? Object.entries(field.fields).filter(([key]) => key !== 'id') : [];
    return members.flatMap(([key, member]) => under(key, member));
  }
  if (field.kind !== 'map') return [spot];
  const rows = Object.keys(value as JsonObject).flatMap((key) =>
    under(
      key,
      { ...field.value, label: allCharacteristics.find(({ code }) => code === key)?.label ?? verbatim(key) },
      true,
    ),
  );
  return [...rows, spot];
}

interface Target {
  id: string;
  title: string;
  collection: Collection;
  key: string;
  value: unknown;
}

function targetsOf({ catalogue, view }: Session): Target[] {
  const correctable = [...catalogue.collections.values()].filter(
    (each) => !each.permanent && !coreCollections.includes(each),
  );
  return correctable.flatMap((collection) =>
    view.list(collection).flatMap(({ key, value }) => {
      const called = own(value, 'name') ?? (collection.quiet ? undefined : key);
      const isCharacter = collection.name === characters.name;
      const title = isCharacter ? `${called}` : `${t(collection.field.label)}: ${called}`;
      return called === undefined
        ? []
        : { id: isCharacter ? key : `${collection.name} ${key}`, title, collection, key, value };
    }),
  );
}

const reason = name({
  label: { es: 'Motivo', en: 'Reason' },
  help: { es: 'Queda en el registro.', en: 'It goes in the log.' },
});

function Correction({ target, spot, onClose }: { target: Target; spot: Spot; onClose(): void }) {
  const session = useSession();
  const [values, setValues] = useState<JsonObject>({ value: spot.value });
  const { busy, refusal, run } = useSubmit();
  const fields = { value: spot.field, reason };
  const fault = faultAmong(refusal, fields);
  const { collection, key } = target;
  const [as, path] =
    collection.name === characters.name ? [key, spot.path] : [undefined, [collection.name, key, ...spot.path]];
  const correct = (change: JsonObject) =>
    run(() =>
      session.submit({ action: 'correct', as, input: { path, reason: values.reason, ...change } }).then(onClose),
    );
  return (
    <Dialog
      eyebrow={target.title}
      title={t(joined(spot.labels.slice(-2), ' › '))}
      onClose={onClose}
      onSubmit={() => correct({ value: values.value ?? spot.field.default })}
      footer={
        <Footing
          refusal={fault ? undefined : refusal}
          busy={busy}
          icon="pencil"
          verb={t({ es: 'Corregir', en: 'Correct' })}
        />
      }
    >
      <Form
        fields={fields}
        values={values}
        onChange={setValues}
        scene={session.scene(session.character(as))}
        fault={fault}
      />
      {spot.removable && spot.value !== undefined && (
        <div class="row">
          <Button look="small danger" icon="trash" onClick={() => correct({ remove: true })}>
            {t({ es: 'Quitarlo', en: 'Remove it' })}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

export function Correct() {
  const session = useSession();
  const [sought, setSought] = useState('');
  const [open, setOpen] = useState<Spot>();
  const targets = targetsOf(session);
  const target = targets.find(({ id }) => id === route.value[3]) ?? targets[0];
  const title = <Title>{t({ es: 'Corregir un valor', en: 'Correct a value' })}</Title>;
  if (!target)
    return (
      <>
        {title}
        <Empty
          icon="pencil"
          title={t({ es: 'Todavía no hay nada que corregir', en: 'There is nothing to correct yet' })}
        />
      </>
    );
  const spots = spotsUnder({ path: [], labels: [], field: target.collection.field, value: target.value }).filter(
    ({ labels }) => folded(t(joined(labels))).includes(folded(sought)),
  );
  const sectionOf = ({ labels, field }: Spot) =>
    t(joined((field.kind === 'map' ? labels : labels.slice(0, -1)).slice(0, 2), ' › ')) ||
    t(target.collection.field.label);
  const search = t({ es: 'Buscar un dato', en: 'Find a value' });
  const line = (spot: Spot) => (
    <Line
      key={spot.path.join()}
      title={t(spot.field.kind === 'map' ? { es: 'Añadir o quitar…', en: 'Add or remove…' } : spot.field.label)}
      detail={t(joined(spot.labels.slice(2, -1), ' › '))}
      onClick={() => setOpen(spot)}
    >
      {spot.field.kind !== 'map' && <span class="clipped">{t(valueText(spot.field, spot.value))}</span>}
    </Line>
  );
  return (
    <>
      {title}
      <div class="row">
        <select
          class="input grow"
          aria-label={t({ es: 'Qué corregir', en: 'What to correct' })}
          value={target.id}
          onChange={({ currentTarget }) => go(session.href('correct', currentTarget.value))}
        >
          {targets.map((each) => (
            <option key={each.id} value={each.id}>
              {each.title}
            </option>
          ))}
        </select>
        <SearchBox label={search} value={sought} onChange={setSought} />
      </div>
      <div class="columns">
        {[...new Set(spots.map(sectionOf))].map((section) => (
          <Card key={section} title={section}>
            <div class="lines">{spots.filter((spot) => sectionOf(spot) === section).map(line)}</div>
          </Card>
        ))}
      </div>
      {open && <Correction target={target} spot={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
