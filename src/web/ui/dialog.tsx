import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './controls.tsx';
import { sized } from './display.tsx';
import { t } from './language.ts';
import { Announcer, dropToast } from './toast.tsx';

interface DialogProps {
  title: string;
  /** A small line over the title: whose it is. */
  eyebrow?: string;
  onClose(): void;
  /** Enter, or a button that `submits`. */
  onSubmit?(): void;
  /** Stays in view while the rest scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** Open for as long as it is drawn: a sheet from the bottom on a phone, a window on a desk. */
export function Dialog({ title, eyebrow, onClose, onSubmit, footer, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const [dialog, opener] = [element.current, document.activeElement];
    // One that is already up would lie under the backdrop.
    dropToast();
    dialog?.showModal();
    // Not the first field, which would raise a phone's keyboard over the form.
    heading.current?.focus();
    return () => {
      dialog?.close();
      // What it did may have taken its own button away.
      const back = opener?.isConnected ? opener : document.querySelector('h1');
      if (back instanceof HTMLElement) back.focus({ preventScroll: true });
    };
  }, []);
  function submit(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    onSubmit?.();
  }
  // Enter alone would press the chip that has the focus.
  const submitFromAnywhere = (event: KeyboardEvent) =>
    event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(event);
  return (
    <dialog
      ref={element}
      class="dialog"
      aria-labelledby={id}
      onCancel={({ target }) => target === element.current && onClose()}
    >
      <form onSubmit={submit} onKeyDown={submitFromAnywhere} noValidate>
        <div class="dialog-head">
          <div class="grow">
            {eyebrow && <p class="eyebrow">{eyebrow}</p>}
            <h2 class={sized(title)} id={id} ref={heading} tabIndex={-1}>
              {title}
            </h2>
          </div>
          <Button look="bare" icon="close" label={t({ es: 'Cerrar', en: 'Close' })} onClick={onClose} />
        </div>
        <div class="dialog-body stack">{children}</div>
        {footer && <div class="dialog-foot">{footer}</div>}
      </form>
      <Announcer />
    </dialog>
  );
}
