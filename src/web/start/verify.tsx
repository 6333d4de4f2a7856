import { useState } from 'preact/hooks';
import { readReceipts } from '../../proof/read-entry.ts';
import type { Receipt } from '../../proof/receipt.ts';
import { decodeText } from '../../sheets/decode.ts';
import { FileButton } from '../ui/controls.tsx';
import { Card } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Page } from '../ui/page.tsx';
import { Verification } from './verification.tsx';

export function Verify() {
  const [file, setFile] = useState<File>();
  const [receipts, setReceipts] = useState<Receipt[]>([]);
  async function addReceipts(picked: File) {
    setReceipts(readReceipts(decodeText(new Uint8Array(await picked.arrayBuffer()))));
  }
  return (
    <Page title={t({ es: 'Comprobar un registro', en: 'Verify a log' })}>
      <p>
        {t({
          es: 'Repasa una campaña exportada entrada por entrada: que no falte ni sobre ninguna, que cada dado sea el que tocaba y que ningún secreto haya cambiado. El archivo no sale de este dispositivo.',
          en: 'Goes through an exported campaign entry by entry: that none is missing or added, that each die is the one it had to be, and that no secret changed. The file stays on this device.',
        })}
      </p>
      <div class="row even">
        <FileButton look="primary" accept=".jsonl,.json,.txt" onFile={setFile}>
          {t({ es: 'Elegir el registro', en: 'Choose the log' })}
        </FileButton>
        <FileButton accept=".json,.txt" onFile={addReceipts}>
          {t({ es: 'Añadir resguardos', en: 'Add receipts' })}
          {receipts.length > 0 && ` (${receipts.length})`}
        </FileButton>
      </div>
      <p class="help">
        {t({
          es: 'El registro y los resguardos se descargan en la mesa, en «Más › Exportar y comprobar». Con los resguardos se nota también si falta el final.',
          en: 'The log and the receipts are downloaded at the table, under "More › Export and verify". Receipts also show whether the ending is missing.',
        })}
      </p>
      {file && (
        <Card>
          <Verification file={file} receipts={receipts} />
        </Card>
      )}
    </Page>
  );
}
