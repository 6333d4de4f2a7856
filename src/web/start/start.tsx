import { useEffect, useState } from 'preact/hooks';
import { readLink } from '../../client/links.ts';
import type { Text } from '../../words/text.ts';
import { deviceStore } from '../device/store.ts';
import { Button, FileButton, Fold } from '../ui/controls.tsx';
import { DieFace } from '../ui/dice.tsx';
import { Card, Line, Notice } from '../ui/display.tsx';
import { Icon, type IconName } from '../ui/icons.tsx';
import { t } from '../ui/language.ts';
import { useLoaded } from '../ui/loading.tsx';
import { LanguageButton, Preferences } from '../ui/preferences.tsx';
import { go, href } from '../ui/router.ts';
import { keyOf, knownSeats, ownerToken, server, serverInfo, tableHref } from './known.ts';

const tools: { to: string; icon: IconName; title: Text; detail: Text }[] = [
  {
    to: 'dice',
    icon: 'die',
    title: { es: 'Tirar dados', en: 'Roll dice' },
    detail: { es: 'Cualquier combinación, con sus probabilidades.', en: 'Any dice, with their odds.' },
  },
  {
    to: 'rules',
    icon: 'book',
    title: { es: 'Reglas de los juegos', en: 'The games’ rules' },
    detail: { es: 'Resuelve una tirada suelta, sin ficha.', en: 'Resolve a single roll, with no sheet.' },
  },
  {
    to: 'lab',
    icon: 'chart',
    title: { es: 'Laboratorio', en: 'Lab' },
    detail: {
      es: 'Compara, calibra y pronostica reglas y dados.',
      en: 'Compare, calibrate and forecast rules and dice.',
    },
  },
  {
    to: 'verify',
    icon: 'shield',
    title: { es: 'Comprobar un registro', en: 'Verify a log' },
    detail: { es: 'Mira si alguien ha tocado los dados.', en: 'See whether anyone has touched the dice.' },
  },
];

function PasteLink() {
  const [link, setLink] = useState('');
  const [wrong, setWrong] = useState(false);
  function open(event: Event) {
    event.preventDefault();
    if (readLink(link)) go(link.trim());
    else setWrong(true);
  }
  return (
    <form class="field" onSubmit={open}>
      <div class="row">
        <input
          class="input grow"
          aria-label={t({ es: 'Enlace de invitación', en: 'Invitation link' })}
          aria-invalid={wrong}
          placeholder={t({ es: 'Pega una invitación', en: 'Paste an invitation' })}
          value={link}
          onInput={({ currentTarget }) => setLink(currentTarget.value)}
        />
        <Button submits>{t({ es: 'Entrar', en: 'Join' })}</Button>
      </div>
      {wrong && (
        <p class="fault" role="alert">
          {t({
            es: 'Eso no es un enlace de Tirada. Pega el que te dio el máster, entero.',
            en: 'That is not a Tirada link. Paste the whole of the one from your game master.',
          })}
        </p>
      )}
    </form>
  );
}

async function hostedCampaigns() {
  const info = ownerToken.value ? await serverInfo() : undefined;
  return { refused: info?.owner === false, campaigns: info?.owner ? await server().campaigns() : [] };
}

function Campaigns() {
  const hosted = useLoaded(hostedCampaigns, [ownerToken.value]).value;
  const kept = useLoaded(async () => (await deviceStore()).campaigns(), []).value ?? [];
  const seats = Object.entries(knownSeats.value).filter(([, { campaign }]) => campaign);
  const lines = [
    ...seats.map(([key, { campaign, seat }]) => ({ key, name: campaign, icon: 'link' as const, detail: seat })),
    ...(hosted?.campaigns ?? []).map(({ id, name }) => ({
      key: keyOf('owner', id),
      name,
      icon: 'party' as const,
      detail: t({ es: 'En este servidor', en: 'On this server' }),
    })),
    ...kept.map(({ id, name }) => ({
      key: keyOf('device', id),
      name,
      icon: 'phone' as const,
      detail: t({ es: 'En este dispositivo', en: 'On this device' }),
    })),
  ];
  const restore = async (file: File) => go(tableHref(await (await import('./import-campaign.ts')).restore(file)));
  return (
    <Card title={t({ es: 'Tus campañas', en: 'Your campaigns' })}>
      {hosted?.refused && (
        <Notice tone="failure">
          {t({
            es: 'Tu enlace de administración ya no vale. Abre el que muestra «tirada serve».',
            en: 'Your owner’s link no longer works. Open the one that "tirada serve" prints.',
          })}
        </Notice>
      )}
      {lines.length === 0 && (
        <p class="faint">
          {t({
            es: 'Aún no tienes ninguna. Crea una, o abre el enlace que te pase tu máster.',
            en: 'None yet. Create one, or open the link from your game master.',
          })}
        </p>
      )}
      {lines.length > 0 && (
        <div class="lines">
          {lines.map(({ key, name, ...line }) => (
            <Line key={key} {...line} title={name} href={tableHref(key)} />
          ))}
        </div>
      )}
      <Fold title={t({ es: 'Traer una campaña de otro sitio', en: 'Bring a campaign from elsewhere' })}>
        <Button icon="grid" href={href('new', 'import')}>
          {t({ es: 'De una hoja de cálculo', en: 'From a spreadsheet' })}
        </Button>
        <FileButton accept=".jsonl,.json,.txt" onFile={restore}>
          {t({ es: 'De un registro exportado', en: 'From an exported log' })}
        </FileButton>
        <PasteLink />
      </Fold>
    </Card>
  );
}

const thrown = [
  { sides: 20, face: 20, lit: true },
  { sides: 6, face: 5 },
  { sides: 10, face: 7, other: true },
  { sides: 12, face: 9 },
];

export function Start() {
  useEffect(() => {
    document.title = 'Tirada';
  }, []);
  const demo = async () => go(tableHref(await (await import('./demo.ts')).openDemo(), 'sheet'));
  return (
    <>
      <header class="hero felt">
        <div class="hero-inner">
          <div class="hero-language">
            <LanguageButton />
          </div>
          <div class="hero-dice">
            {thrown.map((die) => (
              <DieFace key={die.sides} {...die} />
            ))}
          </div>
          <h1>Tirada</h1>
          <p>
            {t({
              es: 'Tu mesa de rol en el bolsillo: fichas que llevan las cuentas, pujas en secreto y dados que cualquiera puede comprobar.',
              en: 'Your role-playing table in a pocket: sheets that keep the books, bids made in secret, and dice that anyone can check.',
            })}
          </p>
          <div class="row">
            <Button look="brass" icon="die" onClick={demo}>
              {t({ es: 'Abrir la campaña de prueba', en: 'Try the demo campaign' })}
            </Button>
            <Button icon="plus" href={href('new')}>
              {t({ es: 'Nueva campaña', en: 'New campaign' })}
            </Button>
          </div>
        </div>
      </header>
      <main class="page home stack">
        <div class="pair">
          <Campaigns />
          <Card title={t({ es: 'Sin campaña', en: 'With no campaign' })}>
            <div class="lines">
              {tools.map(({ to, icon, title, detail }) => (
                <Line key={to} href={href(to)} icon={icon} title={t(title)} detail={t(detail)} />
              ))}
            </div>
          </Card>
        </div>
        <Preferences />
        <p class="faint small row">
          <Icon name="shield" />
          <span class="grow">
            {t({
              es: 'Sin cuentas ni rastreadores: nada sale de tu dispositivo y de tu servidor.',
              en: 'No accounts and no trackers: nothing leaves your device and your server.',
            })}
          </span>
        </p>
      </main>
    </>
  );
}
