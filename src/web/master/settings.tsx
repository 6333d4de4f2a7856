import { useState } from 'preact/hooks';
import { settingFields } from '../../campaign/records.ts';
import { games } from '../../games/index.ts';
import type { JsonObject } from '../../kit/json.ts';
import { deviceStore } from '../device/store.ts';
import { Footing } from '../forms/footing.tsx';
import { Form } from '../forms/form.tsx';
import { GamePicker } from '../forms/game-picker.tsx';
import { faultAmong } from '../forms/terms.tsx';
import { useSubmit } from '../forms/use-submit.ts';
import { useSession } from '../table/session.ts';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Card } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Title } from '../ui/page.tsx';
import { href, redirect } from '../ui/router.ts';
import { downloadLog } from './export.tsx';

const { games: _, dialect, ...plain } = settingFields;

const dialectHelp = {
  es: 'Roll20 y Foundry leen de forma distinta algunas tiradas escritas. Sin dialecto, Tirada te pregunta cuál querías decir.',
  en: 'Roll20 and Foundry read some written rolls differently. With no dialect, Tirada asks which you meant.',
};

const fields = { ...plain, dialect: { ...dialect, help: dialectHelp } };

function Removal() {
  const session = useSession();
  const [asking, setAsking] = useState(false);
  async function remove() {
    await (await deviceStore()).remove(session.state.campaign);
    redirect(href());
  }
  const footer = (
    <div class="row">
      <Button icon="download" onClick={() => downloadLog(session)}>
        {t({ es: 'Guardar una copia', en: 'Save a copy' })}
      </Button>
      <Button look="danger" icon="trash" onClick={remove}>
        {t({ es: 'Borrarla para siempre', en: 'Delete it for good' })}
      </Button>
    </div>
  );
  return (
    <div class="row">
      <Button look="danger" icon="trash" onClick={() => setAsking(true)}>
        {t({ es: 'Borrar de este dispositivo', en: 'Delete from this device' })}
      </Button>
      {asking && (
        <Dialog
          title={t({ es: `¿Borrar «${session.settings.name}»?`, en: `Delete "${session.settings.name}"?` })}
          onClose={() => setAsking(false)}
          footer={footer}
        >
          <p>
            {t({
              es: 'Se pierden sus fichas y todo su registro. Esto no se puede deshacer.',
              en: 'Its sheets and all of its log will be lost. This cannot be undone.',
            })}
          </p>
        </Dialog>
      )}
    </div>
  );
}

export function Settings() {
  const session = useSession();
  const [changes, setChanges] = useState<JsonObject>({});
  const { busy, refusal, run } = useSubmit();
  const saved = { ...session.settings, dialect: session.settings.dialect ?? 'none' };
  const values = { ...saved, ...changes };
  const fault = faultAmong(refusal, fields);
  function change(next: JsonObject) {
    const changed = Object.entries({ name: '', dialect: 'none', ...next });
    setChanges(Object.fromEntries(changed.filter(([key, value]) => value !== (saved as JsonObject)[key])));
  }
  function save(event: Event) {
    event.preventDefault();
    void run(() => session.submit({ action: 'campaign.configure', input: changes }).then(() => setChanges({})));
  }
  return (
    <>
      <Title>{t({ es: 'Ajustes', en: 'Settings' })}</Title>
      <form class="stack" onSubmit={save}>
        <div class="pair">
          <Card>
            <Form fields={fields} values={values} onChange={change} scene={session.scene()} fault={fault} />
          </Card>
          <Card title={t(settingFields.games.label)}>
            <GamePicker
              games={games}
              picked={values.games}
              onChange={(picked) => change({ ...values, games: picked })}
            />
          </Card>
        </div>
        {Object.keys(changes).length > 0 && (
          <div class="card savebar">
            <Footing refusal={fault ? undefined : refusal} busy={busy} verb={t({ es: 'Guardar', en: 'Save' })} />
          </div>
        )}
      </form>
      {session.isOnDevice && <Removal />}
    </>
  );
}
