import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { Start } from './start/start.tsx';
import { t } from './ui/language.ts';
import { Await, Failed } from './ui/loading.tsx';
import { Page } from './ui/page.tsx';
import { route } from './ui/router.ts';
import { Announcer, Toast } from './ui/toast.tsx';

/** Every screen but the first is fetched when it is wanted. Each reads the rest of the route for itself. */
const screens = new Map<string, () => Promise<ComponentType>>([
  ['table', async () => (await import('./table/screen.tsx')).TableScreen],
  ['join', async () => (await import('./start/links.tsx')).Join],
  ['owner', async () => (await import('./start/links.tsx')).Own],
  ['new', async () => (await import('./start/new-campaign.tsx')).NewCampaign],
  ['dice', async () => (await import('./start/quick-dice.tsx')).QuickDice],
  ['rules', async () => (await import('./start/rules.tsx')).Rules],
  ['lab', async () => (await import('./lab/lab.tsx')).Lab],
  ['verify', async () => (await import('./start/verify.tsx')).Verify],
]);

export function App() {
  const load = screens.get(route.value[0] ?? '');
  const [error, recover] = useErrorBoundary((fault) => reportError(fault));
  useEffect(recover, [route.value]);
  if (error)
    return (
      <Page title={t({ es: 'Esta pantalla ha fallado', en: 'This screen has failed' })}>
        <Failed error={error} retry={recover} />
      </Page>
    );
  return (
    <>
      {load ? (
        <Await load={load} inputs={[load]}>
          {(Screen) => <Screen />}
        </Await>
      ) : (
        <Start />
      )}
      <Toast />
      <Announcer />
    </>
  );
}
