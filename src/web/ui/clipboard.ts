import { t } from './language.ts';
import { toast } from './toast.tsx';

/** By the copy command, since a plain-HTTP page has no clipboard API. It must be called from a tap. */
export function copyText(words: string) {
  const box = Object.assign(document.createElement('textarea'), { value: words, readOnly: true, className: 'unseen' });
  const focused = document.activeElement;
  // Nothing outside an open dialog can be selected.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(box);
  box.style.position = 'fixed';
  box.select();
  const copied = document.execCommand('copy');
  box.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  toast(
    t(
      copied
        ? { es: 'Copiado.', en: 'Copied.' }
        : { es: 'El navegador no deja copiar.', en: 'The browser would not copy.' },
    ),
    !copied,
  );
}

export function download(name: string, content: Blob | string) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
