import type { ComponentChildren, ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from './controls.tsx';
import { DieFace } from './dice.tsx';
import { Notice } from './display.tsx';
import { t } from './language.ts';
import { failureText, isMissingCode } from './toast.tsx';

interface Loading<Value> {
  value?: Value;
  error?: unknown;
  done: boolean;
  retry(): void;
}

/** The result of `load`, asked for again whenever `inputs` change. `release` gets each one that is no longer wanted. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[],
  release?: (value: Value) => void,
): Loading<Value> {
  const [attempt, setAttempt] = useState(0);
  const wanted = [...inputs, attempt];
  const [result, setResult] = useState<{ value?: Value; error?: unknown; wanted: unknown[] }>();
  useEffect(() => {
    let current = true;
    const loading = load();
    loading.then(
      (value) => current && setResult({ value, wanted }),
      (error) => current && setResult({ error, wanted }),
    );
    return () => {
      current = false;
      loading.then(release, () => {});
    };
  }, wanted);
  const done = result?.wanted.every((input, at) => input === wanted[at]) ?? false;
  return { ...(done && result), done, retry: () => setAttempt(attempt + 1) };
}

export const Waiting = () => (
  <div class="waiting" role="status" aria-label={t({ es: 'Cargando…', en: 'Loading…' })}>
    <DieFace sides={20} face={20} />
  </div>
);

export const Failed = ({ error, retry }: { error: unknown; retry(): void }) => (
  <Notice tone="failure">
    <p>{t(failureText(error))}</p>
    <div class="row">
      {/* A browser remembers that a script failed to load until the page is loaded again. */}
      <Button onClick={isMissingCode(error) ? () => location.reload() : retry}>
        {t({ es: 'Reintentar', en: 'Try again' })}
      </Button>
    </div>
  </Notice>
);

/** Draws its children once what they need has loaded. */
export function Await<Value>({
  load,
  inputs = [],
  children,
}: {
  load(): Promise<Value>;
  inputs?: readonly unknown[];
  children(value: Value): ComponentChildren;
}) {
  const { value, error, done, retry } = useLoaded(load, inputs);
  if (!done) return <Waiting />;
  return error ? <Failed error={error} retry={retry} /> : children(value as Value);
}

type Wanted = 'soon' | 'seldom';

const fetchers: { fetch(): Promise<unknown>; wanted: Wanted }[] = [];

/** Fetches the lazy components known so far that are wanted soon, or all of them. */
export const fetchLazy = (all: boolean) =>
  Promise.all(fetchers.flatMap(({ fetch, wanted }) => (all || wanted === 'soon' ? fetch() : [])));

/** A component whose code is fetched when it is first drawn, or ahead of that by `fetchLazy`. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>, wanted: Wanted = 'seldom') {
  let loaded: ComponentType<Props> | undefined;
  const fetch = async () => (loaded = await load());
  fetchers.push({ fetch, wanted });
  return function Lazy(props: Props) {
    // Settled at the first drawing: a change of branch would lose what has been typed.
    const [Ready] = useState(() => loaded);
    return Ready ? <Ready {...props} /> : <Await load={fetch}>{(Late) => <Late {...props} />}</Await>;
  };
}

/** How long a screen that has just been drawn has the network to itself, in milliseconds. */
const HEAD_START = 500;

/** Resolves at a good moment to fetch what is not needed yet. Safari cannot tell when it is idle. */
export const lull = () =>
  new Promise((resolve) => setTimeout(() => (globalThis.requestIdleCallback ?? setTimeout)(resolve), HEAD_START));
