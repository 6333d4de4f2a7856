import { useState } from 'preact/hooks';
import { nameField } from '../../campaign/records.ts';
import { games } from '../../games/index.ts';
import { readFields } from '../../kit/read-field.ts';
import { defaultRuleset } from '../../kit/ruleset.ts';
import { labelled } from '../../words/names.ts';
import { createOnDevice } from '../device/campaigns.ts';
import { Footing } from '../forms/footing.tsx';
import { FieldInput } from '../forms/form.tsx';
import { GamePicker } from '../forms/game-picker.tsx';
import { faultAmong } from '../forms/terms.tsx';
import { useSubmit } from '../forms/use-submit.ts';
import { Chips } from '../ui/controls.tsx';
import { Card } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { useLoaded } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { redirect, route } from '../ui/router.ts';
import { keyOf, keyOfCreated, mayHost, server, tableHref } from './known.ts';

const places = {
  server: { es: 'En el servidor', en: 'On the server' },
  device: { es: 'Solo en este dispositivo', en: 'On this device only' },
};

const meanings = {
  server: {
    es: 'Cada cual juega desde su móvil, con un enlace que tú le das.',
    en: 'Everyone plays from their own phone, by a link that you give them.',
  },
  device: {
    es: 'Se guarda en este navegador y no necesita cobertura. Para que cada cual juegue desde su móvil, luego puedes llevarla a un servidor.',
    en: 'It is kept in this browser and needs no signal. For everyone to play from their own phone, you can move it to a server later.',
  },
};

export function NewCampaign() {
  const [name, setName] = useState<unknown>();
  const [picked, setPicked] = useState<string[]>([]);
  const [wanted, setWanted] = useState<keyof typeof places>('server');
  const [hosts] = useState(mayHost);
  const hosting = useLoaded(() => hosts, []);
  const place = hosting.value ? wanted : 'device';
  const { busy, refusal, run } = useSubmit();
  async function create() {
    const founding = { ...readFields({ name: nameField }, { name }), games: picked };
    const key =
      wanted === 'server' && (await hosts)
        ? await keyOfCreated(await server().create(founding))
        : keyOf('device', (await createOnDevice(founding)).id);
    redirect(tableHref(key, ...route.value.slice(1)));
  }
  function submit(event: Event) {
    event.preventDefault();
    void run(create);
  }
  const fault = faultAmong(refusal, { name: nameField });
  return (
    <Page title={t({ es: 'Nueva campaña', en: 'New campaign' })}>
      <form class="stack" onSubmit={submit}>
        <Card>
          <FieldInput
            field={nameField}
            value={name}
            onChange={setName}
            scene={{ ruleset: defaultRuleset }}
            fault={fault}
          />
        </Card>
        <Card title={t({ es: '¿A qué jugáis?', en: 'What do you play?' })}>
          <GamePicker games={games} picked={picked} onChange={setPicked} />
        </Card>
        <Card title={t({ es: 'Dónde se guarda', en: 'Where it is kept' })}>
          {hosting.value && (
            <Chips
              label={t({ es: 'Dónde se guarda', en: 'Where it is kept' })}
              options={labelled(places)}
              value={place}
              onPick={setWanted}
            />
          )}
          <p class="faint">{hosting.done ? t(meanings[place]) : '…'}</p>
        </Card>
        <Footing
          refusal={fault ? undefined : refusal}
          busy={busy}
          verb={t({ es: 'Crear la campaña', en: 'Create the campaign' })}
        />
      </form>
    </Page>
  );
}
