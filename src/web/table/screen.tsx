import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { roleLabels } from '../../campaign/records.ts';
import { unknownSeat } from '../../campaign/seats.ts';
import { mentionedInState, neededToDo } from '../../client/mentions.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Text } from '../../words/text.ts';
import { fetchWriter } from '../feed/copy-buttons.tsx';
import { Feed } from '../feed/feed.tsx';
import { forgetSeat, knownSeats } from '../start/known.ts';
import { Button } from '../ui/controls.tsx';
import { Icon, type IconName } from '../ui/icons.tsx';
import { t } from '../ui/language.ts';
import { Failed, fetchLazy, lazy, lull, useLoaded, Waiting } from '../ui/loading.tsx';
import { Page, Title } from '../ui/page.tsx';
import { go, href, route } from '../ui/router.ts';
import { missingCode } from './catalogue.ts';
import { loadViews, WithCode } from './game-views.tsx';
import { followNews } from './news.ts';
import { openSession } from './open.ts';
import { owedBy, Pending } from './pending.tsx';
import { type Draft, type Overlay, type Session, SessionContext, useSession } from './session.ts';
import { SheetPage } from './sheet.tsx';

const desk = matchMedia('(width >= 1080px)');
/** Whether there is room for the log beside the screen. */
const roomy = signal(desk.matches);
desk.addEventListener('change', () => {
  roomy.value = desk.matches;
});

const tabs = {
  sheet: { icon: 'sheet', label: { es: 'Ficha', en: 'Sheet' } },
  party: { icon: 'party', label: { es: 'Grupo', en: 'Party' } },
  board: { icon: 'table', label: { es: 'Mesa', en: 'Table' } },
  dice: { icon: 'die', label: { es: 'Dados', en: 'Dice' } },
  log: { icon: 'log', label: { es: 'Registro', en: 'Log' } },
  more: { icon: 'more', label: { es: 'Más', en: 'More' } },
} satisfies Record<string, { icon: IconName; label: Text }>;

const Log = () => (
  <>
    <Title>{t(tabs.log.label)}</Title>
    <Feed />
  </>
);

const Composer = lazy(async () => (await import('../compose/composer.tsx')).Composer, 'soon');
const BidDialog = lazy(async () => (await import('../compose/bid.tsx')).BidDialog, 'soon');
const Invitation = lazy(async () => (await import('../master/invitation.tsx')).Invitation);
const ResultDialog = lazy(async () => (await import('../feed/result.tsx')).ResultDialog, 'soon');
const Party = lazy(async () => (await import('./party.tsx')).Party, 'soon');
const Board = lazy(async () => (await import('./board.tsx')).Board, 'soon');
const More = lazy(async () => (await import('./more.tsx')).More, 'soon');
const TableDice = lazy(async () => (await import('./dice.tsx')).TableDice, 'soon');

const pages = new Map<string, ComponentType>([
  ['sheet', SheetPage],
  ['party', Party],
  ['board', Board],
  ['dice', TableDice],
  ['log', Log],
  ['more', More],
  ['actions', lazy(async () => (await import('./all-actions.tsx')).AllActions, 'soon')],
  ['create', lazy(async () => (await import('./create.tsx')).Create)],
  ['export', lazy(async () => (await import('../master/export.tsx')).Export)],
  ['fairness', lazy(async () => (await import('../master/fairness.tsx')).FairnessPage)],
  ['seats', lazy(async () => (await import('../master/seats.tsx')).Seats)],
  ['settings', lazy(async () => (await import('../master/settings.tsx')).Settings)],
  ['ruleset', lazy(async () => (await import('../master/ruleset.tsx')).RulesetEditor)],
  ['correct', lazy(async () => (await import('../master/correct.tsx')).Correct)],
  ['import', lazy(async () => (await import('../master/import.tsx')).ImportSheet)],
]);

/** The screens that a link opens on ask for the code that they show. The others wait for all of the campaign's. */
const fetchTheirOwn = ['sheet', 'party', 'log'];

/**
 * Once the table is on show, fetches what this seat will want next, in case the signal goes: a plain-HTTP page has no
 * service worker to keep it.
 */
async function fetchAhead(session: Session) {
  await lull();
  const screens = () => fetchLazy(session.isOnDevice);
  // A game's views name lazy screens of their own.
  const games = session
    .learn(mentionedInState(session.state))
    .then(() => loadViews(session.games))
    .then(screens);
  await Promise.all([screens(), fetchWriter(), games, session.log.open()]);
}

function ComposerOf({ draft }: { draft: Draft }) {
  const action = useSession().catalogue.actions.get(draft.action);
  return action ? <Composer draft={draft} action={action} /> : null;
}

function Overlaid({ overlay }: { overlay: Overlay }) {
  const session = useSession();
  if (overlay.kind === 'bid') return <BidDialog {...overlay} />;
  if (overlay.kind === 'result') return <ResultDialog {...overlay} />;
  if (overlay.kind === 'invitation') return <Invitation {...overlay} />;
  return (
    <WithCode names={neededToDo(overlay.draft.action, session.state)}>
      <ComposerOf draft={overlay.draft} />
    </WithCode>
  );
}

function Alerts() {
  const { connection, faults } = useSession();
  return (
    <div role="alert">
      {connection === 'reconnecting' && (
        <p class="alert">
          {t({
            es: 'Sin conexión con la mesa. Reintentando: lo que hagas se enviará al volver.',
            en: 'Disconnected from the table. Trying again: what you do will be sent once it is back.',
          })}
        </p>
      )}
      {missingCode.value !== undefined && <Failed error={missingCode.value} retry={() => location.reload()} />}
      {connection === 'revoked' && <p class="alert">{t(unknownSeat().text)}</p>}
      {faults.value.map((fault) => (
        <p key={fault.en} class="alert">
          {t(fault)}
        </p>
      ))}
    </div>
  );
}

function Seated() {
  const session = useSession();
  const { seat, settings, overlay } = session;
  const home = seat.role === 'player' ? 'sheet' : 'party';
  const asked = route.value[2] ?? home;
  const page = pages.has(asked) ? asked : home;
  const Screen = pages.get(page) as ComponentType;
  const current = ['sheet', 'party', 'create', 'import'].includes(page) ? home : page in tabs ? page : 'more';
  const beside = roomy.value && page !== 'log';
  const owed = owedBy(session);
  useEffect(() => followNews(session, () => roomy.peek() || route.peek()[2] === 'log'), [session]);
  useEffect(() => session.dismiss(), [route.value]);
  useEffect(() => {
    // A screen that finds its code missing asks again.
    fetchAhead(session).catch(() => {});
  }, [session]);
  useEffect(() => {
    if (owed > 0 && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  }, [owed]);
  const where = session.isOnDevice
    ? t({ es: 'en este dispositivo', en: 'on this device' })
    : !['master', 'player'].includes(seat.role) && t(roleLabels[seat.role]);
  return (
    <div class={beside ? 'table beside' : 'table'}>
      <header class="top">
        <div class="bar felt">
          <Button look="bare" icon="home" label={t({ es: 'Inicio', en: 'Home' })} href={href()} />
          <p class="grow">
            <span class="bar-name">{settings.name}</span>
            <span class="bar-seat">{[session.seatName(seat.id), where].filter(Boolean).join(' · ')}</span>
          </p>
          <nav class="tabs" aria-label={t({ es: 'Secciones', en: 'Sections' })}>
            {([home, 'board', 'dice', 'log', 'more'] as const).map((tab) => (
              <a key={tab} href={session.href(tab)} aria-current={tab === current ? 'page' : undefined}>
                <Icon name={tabs[tab].icon} />
                {t(tabs[tab].label)}
              </a>
            ))}
          </nav>
        </div>
        <Alerts />
        <Pending />
      </header>
      <main class={page === 'log' ? 'page stack' : 'page wide stack'}>
        <WithCode names={fetchTheirOwn.includes(page) ? [] : undefined}>
          <Screen />
        </WithCode>
      </main>
      {beside && (
        <aside class="side" aria-label={t(tabs.log.label)}>
          <h2>{t(tabs.log.label)}</h2>
          <Feed />
        </aside>
      )}
      {overlay.value && <Overlaid key={overlay.value} overlay={overlay.value} />}
    </div>
  );
}

const RETRY_AFTER = 8000;

function Unopened({ tableKey, error, retry }: { tableKey: string; error: unknown; retry(): void }) {
  const unreachable = error instanceof Refusal && error.code === 'unreachable';
  useEffect(() => {
    const timer = unreachable ? setTimeout(retry, RETRY_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [unreachable]);
  function forget() {
    forgetSeat(tableKey);
    go(href());
  }
  return (
    <Page title={t({ es: 'No se puede abrir la mesa', en: 'The table cannot be opened' })}>
      <Failed error={error} retry={retry} />
      {!unreachable && knownSeats.value[tableKey] && (
        <Button icon="trash" onClick={forget}>
          {t({ es: 'Quitarla de mis campañas', en: 'Remove it from my campaigns' })}
        </Button>
      )}
    </Page>
  );
}

function Opening({ tableKey }: { tableKey: string }) {
  const {
    value: session,
    error,
    retry,
  } = useLoaded<Session>(
    () => openSession(tableKey),
    [],
    ({ table }) => table.close(),
  );
  if (error) return <Unopened tableKey={tableKey} error={error} retry={retry} />;
  return session ? (
    <SessionContext.Provider value={session}>
      <Seated />
    </SessionContext.Provider>
  ) : (
    <Waiting />
  );
}

export function TableScreen() {
  const [screen, key = ''] = route.value;
  return screen === 'table' ? <Opening key={key} tableKey={key} /> : null;
}
