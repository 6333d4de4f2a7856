import { useState } from 'preact/hooks';
import type { Receipt } from '../../proof/receipt.ts';
import { keyOfCreated, mayHost, server, tableHref } from '../start/known.ts';
import { type Session, useSession } from '../table/session.ts';
import { download } from '../ui/clipboard.ts';
import { Button } from '../ui/controls.tsx';
import { Card, Notice } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Await, useLoaded } from '../ui/loading.tsx';
import { Title } from '../ui/page.tsx';
import { go } from '../ui/router.ts';

export const downloadLog = async ({ table, settings }: Session) =>
  download(`${settings.name}.jsonl`, await table.export());

function ToServer() {
  const { table } = useSession();
  const hosting = useLoaded(mayHost, []).value;
  const lasting = useLoaded(async () => (await navigator.storage?.persisted()) ?? false, []).value;
  const upload = async () => go(tableHref(await keyOfCreated(await server().import(await table.export())), 'seats'));
  return (
    <Card title={t({ es: 'Llevarla a un servidor', en: 'Move it to a server' })}>
      {lasting === false && (
        <Notice tone="critical">
          {t({
            es: 'Este navegador podría borrar sus datos si le falta espacio o pasas tiempo sin abrirla. Descarga una copia después de cada partida.',
            en: 'This browser may clear its data when short of space, or after a long time unopened. Download a copy after each session.',
          })}
        </Notice>
      )}
      <p class="faint">
        {t(
          hosting
            ? {
                es: 'Sube toda su historia a este servidor y sigue jugando allí. La copia de este dispositivo se queda como está.',
                en: 'Uploads its whole history to this server, to play on from there. The copy on this device stays as it is.',
              }
            : {
                es: 'Descarga el registro, abre el enlace de administración de tu servidor y súbelo en «Traer una campaña de otro sitio».',
                en: 'Download the log, open your server’s owner link, and upload it under "Bring a campaign from elsewhere".',
              },
        )}
      </p>
      {hosting && (
        <Button icon="upload" onClick={upload}>
          {t({ es: 'Subirla a este servidor', en: 'Upload it to this server' })}
        </Button>
      )}
    </Card>
  );
}

export function Export() {
  const session = useSession();
  const { table, settings } = session;
  const [checking, setChecking] = useState<{ file: Blob; receipts: Receipt[] }>();
  // Receipts first, so that none is for an entry later than the export's end.
  const check = async () => setChecking({ receipts: table.receipts(), file: await table.export() });
  const saveReceipts = () =>
    download(`${settings.name} (${t({ es: 'resguardos', en: 'receipts' })}).json`, JSON.stringify(table.receipts()));
  return (
    <>
      <Title>{t({ es: 'Exportar y comprobar', en: 'Export and verify' })}</Title>
      <div class="columns">
        <Card title={t({ es: 'Una copia', en: 'A copy' })}>
          <p class="faint">
            {t(
              session.isReferee
                ? {
                    es: 'Toda la campaña en un archivo, secretos incluidos. Sirve de copia de seguridad.',
                    en: 'The whole campaign in one file, secrets included. It serves as a backup.',
                  }
                : {
                    es: 'Todo lo que tu asiento puede ver, en un archivo.',
                    en: 'All that your seat can see, in one file.',
                  },
            )}
          </p>
          <Button look="primary" icon="download" onClick={() => downloadLog(session)}>
            {t({ es: 'Descargar el registro', en: 'Download the log' })}
          </Button>
          {session.can('character.import') && (
            <Button icon="grid" href={session.href('import', 'out')}>
              {t({ es: 'Las fichas, en hoja de cálculo', en: 'The sheets, as a spreadsheet' })}
            </Button>
          )}
          <p class="faint">
            {t({
              es: 'Tus resguardos demuestran lo que vio este dispositivo, por si alguien reescribe la historia.',
              en: 'Your receipts prove what this device saw, should anyone rewrite the history.',
            })}
          </p>
          <Button icon="download" onClick={saveReceipts}>
            {t({ es: 'Descargar mis resguardos', en: 'Download my receipts' })}
          </Button>
        </Card>
        {session.isOnDevice && <ToServer />}
        <Card title={t({ es: 'Comprobar', en: 'Verify' })}>
          <p class="faint">
            {t({
              es: 'Repasa en este dispositivo cada entrada, cada dado y cada sello, y los coteja con tus resguardos.',
              en: 'Checks each entry, die and seal on this device, and holds them to your receipts.',
            })}
          </p>
          <Button icon="shield" onClick={check}>
            {t({ es: 'Comprobar ahora', en: 'Verify now' })}
          </Button>
          {checking && (
            <Await load={() => import('../start/verification.tsx')}>
              {({ Verification }) => <Verification {...checking} />}
            </Await>
          )}
        </Card>
      </div>
    </>
  );
}
