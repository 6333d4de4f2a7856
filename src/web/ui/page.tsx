import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from './controls.tsx';
import { sized } from './display.tsx';
import { t } from './language.ts';
import { LanguageButton } from './preferences.tsx';
import { arrivalScroll, href, route } from './router.ts';

/** A screen's heading. On arrival it takes the focus, as a page that had been loaded would. */
export function Title({ children, unseen }: { children: string; unseen?: boolean }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${children} · Tirada`;
  }, [children]);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, arrivalScroll());
  }, [route.value.slice(0, 4).join()]);
  return (
    <h1 ref={heading} tabIndex={-1} class={unseen ? 'unseen' : sized(children)}>
      {children}
    </h1>
  );
}

/** A screen outside any campaign. */
export const Page = ({
  title,
  back = href(),
  wide,
  children,
}: {
  title: string;
  back?: string;
  wide?: boolean;
  children: ComponentChildren;
}) => (
  <>
    <header class="bar felt">
      <Button look="bare" icon="back" label={t({ es: 'Volver', en: 'Back' })} href={back} />
      <span class="bar-name grow">Tirada</span>
      <LanguageButton />
    </header>
    <main class={wide ? 'page wide stack' : 'page stack'}>
      <Title>{title}</Title>
      {children}
    </main>
  </>
);
