import { signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { Refusal } from '../../words/refusal.ts';
import type { Text } from '../../words/text.ts';
import { t } from './language.ts';

const announced = signal<{ id: number; words: string }[]>([]);
const shown = signal<{ words: string; refused: boolean } | undefined>(undefined);
let count = 0;

/** Says something to screen readers alone. */
export function announce(words: string) {
  announced.value = [...announced.peek().slice(-4), { id: ++count, words }];
}

/** Shows a line for a few seconds, and announces it. */
export function toast(words: string, refused = false) {
  shown.value = { words, refused };
  announce(words);
}

export function dropToast() {
  shown.value = undefined;
}

/** Each browser words it differently, and in English. */
export const isMissingCode = (error: unknown) =>
  error instanceof Error && !(error instanceof Refusal) && /module|preload/i.test(error.message);

const missingCode = {
  es: 'No se ha podido descargar una parte de la aplicación. Comprueba la conexión y vuelve a cargar la página.',
  en: 'Part of the app could not be fetched. Check the connection, and load the page again.',
};

export function failureText(error: unknown): Text {
  if (isMissingCode(error)) return missingCode;
  if (error instanceof Refusal) return error.text;
  const cause = error instanceof Error ? error.message : `${error}`;
  return { es: `Algo ha fallado: ${cause}`, en: `Something went wrong: ${cause}` };
}

export const reportFailure = (error: unknown) => toast(t(failureText(error)), true);

/** Each dialog has its own, since the page behind one is inert. */
export function Announcer() {
  const since = useRef(count).current;
  return (
    <div class="unseen" role="log" aria-live="polite">
      {announced.value.map(({ id, words }) => id > since && <p key={id}>{words}</p>)}
    </div>
  );
}

export function Toast() {
  const element = useRef<HTMLDivElement>(null);
  const current = shown.value;
  useEffect(() => {
    if (!current) return;
    // As a popover it lies above any open dialog.
    element.current?.showPopover();
    const timer = setTimeout(() => element.current?.hidePopover(), 2000 + 45 * current.words.length);
    return () => {
      clearTimeout(timer);
      element.current?.hidePopover();
    };
  }, [current]);
  return (
    <div ref={element} popover="manual" class={current?.refused ? 'toast refused' : 'toast'} aria-hidden="true">
      {current?.words}
    </div>
  );
}
