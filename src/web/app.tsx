import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { Join, Own } from './start/links.tsx';
import { t } from './ui/language.ts';
import { Failed, lazy } from './ui/loading.tsx';
import { Page } from './ui/page.tsx';
import { route } from './ui/router.ts';
import { Announcer, Toast } from './ui/toast.tsx';

const Start = lazy(async () => (await import('./start/start.tsx')).Start, 'soon');

/** Each reads the rest of the route for itself. */
const screens = new Map<string, ComponentType>([
  ['join', Join],
  ['owner', Own],
  ['table', lazy(async () => (await import('./table/screen.tsx')).TableScreen)],
  ['new', lazy(async () => (await import('./start/new-campaign.tsx')).NewCampaign)],
  ['dice', lazy(async () => (await import('./start/quick-dice.tsx')).QuickDice)],
  ['rules', lazy(async () => (await import('./start/rules.tsx')).Rules)],
  ['lab', lazy(async () => (await import('./lab/lab.tsx')).Lab)],
  ['verify', lazy(async () => (await import('./start/verify.tsx')).Verify)],
]);

export function App() {
  const Screen = screens.get(route.value[0] ?? '') ?? Start;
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
      <Screen />
      <Toast />
      <Announcer />
    </>
  );
}
