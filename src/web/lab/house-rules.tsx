import { games } from '../../games/index.ts';
import type { JsonObject } from '../../kit/json.ts';
import { LONGEST_RULESET } from '../../kit/ruleset-file.ts';
import { changesIn } from '../../lab/changes.ts';
import { overLimit } from '../../words/refusal.ts';
import { deviceStore } from '../device/store.ts';
import { keyOf, knownSeats, ownerToken, server, serverInfo } from '../start/known.ts';
import type { Session } from '../table/session.ts';
import { Button, FileButton } from '../ui/controls.tsx';
import { Line } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { useLoaded } from '../ui/loading.tsx';
import { toast } from '../ui/toast.tsx';

/** The campaigns that this browser can open. */
async function knownCampaigns() {
  const info = ownerToken.value ? await serverInfo() : undefined;
  const [hosted, kept] = await Promise.all([
    info?.owner ? server().campaigns() : [],
    (await deviceStore()).campaigns(),
  ]);
  return [
    ...Object.entries(knownSeats.value).flatMap(([key, { campaign, seat }]) =>
      campaign ? [{ key, name: campaign, detail: seat }] : [],
    ),
    ...hosted.map(({ id, name }) => ({ key: keyOf('owner', id), name, detail: undefined })),
    ...kept.map(({ id, name }) => ({ key: keyOf('device', id), name, detail: undefined })),
  ];
}

/** A button for each campaign, which is open for as long as `use` takes. */
function Campaigns({ verb, use, none }: { verb: string; use(session: Session): unknown; none?: string }) {
  const campaigns = useLoaded(knownCampaigns, []).value;
  async function open(key: string) {
    const session = await (await import('../table/open.ts')).openSession(key);
    try {
      await use(session);
    } finally {
      session.table.close();
    }
  }
  if (!campaigns?.length) return campaigns && none ? <p class="help">{none}</p> : null;
  return (
    <div class="lines">
      {campaigns.map(({ key, name, detail }) => (
        <Line key={key} title={name} detail={detail}>
          <Button look="small" label={`${verb}: ${name}`} onClick={() => open(key)}>
            {verb}
          </Button>
        </Line>
      ))}
    </div>
  );
}

export function Adopt({ overrides }: { overrides: JsonObject }) {
  async function adopt({ table, settings: { name } }: Session) {
    await table.submit({ action: 'campaign.adopt', input: { overrides } });
    toast(t({ es: `«${name}» ha adoptado el reglamento.`, en: `"${name}" has adopted the ruleset.` }));
  }
  const none = t({
    es: 'Cuando tengas una campaña, podrá adoptarlo desde aquí.',
    en: 'Once you have a campaign, it can adopt this from here.',
  });
  return <Campaigns verb={t({ es: 'Adoptar', en: 'Adopt' })} use={adopt} none={none} />;
}

/** The group's changes to the rules: typed, from a file or from a campaign. */
export function HouseRules({ value = '', onChange }: { value?: string; onChange(text: string): void }) {
  async function read(file: File) {
    if (file.size > 2 * LONGEST_RULESET) {
      throw overLimit('file-too-large', {
        es: 'Ese archivo es demasiado grande para un reglamento.',
        en: 'That file is too large for a ruleset.',
      });
    }
    onChange((await import('../../sheets/decode.ts')).decodeText(new Uint8Array(await file.arrayBuffer())));
  }
  async function borrow({ view }: Session) {
    onChange((await import('yaml')).stringify({ ...changesIn(games, view.ruleset), adopted: view.ruleset.adopted }));
  }
  return (
    <>
      <textarea
        class="input lab-expression"
        aria-label={t({ es: 'Cambios al reglamento, en YAML', en: 'Changes to the ruleset, in YAML' })}
        rows={5}
        spellcheck={false}
        autocapitalize="off"
        placeholder={'csystem:\n  type2Fumble: over'}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <div class="row">
        <FileButton look="small" accept=".yaml,.yml,.json,.txt" onFile={read}>
          {t({ es: 'Abrir un archivo', en: 'Open a file' })}
        </FileButton>
        {value && (
          <Button look="small" onClick={() => onChange('')}>
            {t({ es: 'Volver al de serie', en: 'Back to the default' })}
          </Button>
        )}
      </div>
      <Campaigns verb={t({ es: 'Usar el suyo', en: 'Use its own' })} use={borrow} />
    </>
  );
}
