import type { ComponentChildren } from 'preact';
import type { Tone } from '../../kit/rule.ts';
import type { Panel } from '../../kit/view.ts';
import { Icon, type IconName } from './icons.tsx';
import { t } from './language.ts';

type Parent = { children?: ComponentChildren };

/** A heading's class: a long one is set smaller. */
export const sized = (heading: string) => (heading.length > 28 ? 'long' : undefined);

/** `aside` sits opposite the title: a badge, a total, a button. */
export const Card = ({ title, aside, children }: Parent & { title?: ComponentChildren; aside?: ComponentChildren }) => (
  <section class="card">
    {title && (
      <div class="row spread">
        <h2>{title}</h2>
        {aside}
      </div>
    )}
    {children}
  </section>
);

export const Badge = ({ tone = 'neutral', icon, children }: Parent & { tone?: Tone; icon?: IconName }) => (
  <span class="badge" data-tone={tone}>
    {icon && <Icon name={icon} />}
    {children}
  </span>
);

export const Notice = ({ tone = 'neutral', children }: Parent & { tone?: Tone }) => (
  <div class="notice" data-tone={tone} role={tone === 'failure' ? 'alert' : undefined}>
    {children}
  </div>
);

/** Says what would be here, and its children offer the way to get it. */
export const Empty = ({ icon, title, hint, children }: Parent & { icon: IconName; title: string; hint?: string }) => (
  <div class="empty">
    <Icon name={icon} />
    <strong>{title}</strong>
    {hint && <p class="faint">{hint}</p>}
    {children && <div class="row">{children}</div>}
  </div>
);

const MOST_NOTCHES = 12;

/** What is left of something: a notch a point while they are few, and red when it runs low. */
export function Meter({ label, value, most, tone }: { label: string; value: number; most: number; tone?: Tone }) {
  const share = most > 0 ? Math.max(0, Math.min(1, value / most)) : 0;
  const notches =
    most > 0 && most <= MOST_NOTCHES
      ? Array.from({ length: most }, (_, at) => ({ full: at < value, flex: 1 }))
      : [
          { full: true, flex: share },
          { full: false, flex: 1 - share },
        ];
  return (
    <span class="meter" data-tone={tone ?? (share <= 0.25 ? 'failure' : 'success')}>
      <span class="row spread">
        <span>{label}</span>
        <span>
          <span class="numeral">{value}</span> <span class="faint">/ {most}</span>
        </span>
      </span>
      <span class="meter-track" aria-hidden="true">
        {notches.map(
          ({ full, flex }, at) => flex > 0 && <i key={at} class={full ? 'full' : undefined} style={{ flex }} />,
        )}
      </span>
    </span>
  );
}

/** A figure over its name, for a `.tiles` grid. */
export function Stat({
  label,
  value,
  pressed,
  onClick,
}: {
  label: string;
  value: ComponentChildren;
  pressed?: boolean;
  onClick?(): void;
}) {
  const Tag = onClick ? 'button' : 'div';
  return (
    <Tag class="stat" type={onClick && 'button'} aria-pressed={pressed} onClick={onClick}>
      <span class="numeral">{value}</span> <span>{label}</span>
    </Tag>
  );
}

interface LineProps extends Parent {
  title: ComponentChildren;
  detail?: ComponentChildren;
  value?: ComponentChildren;
  icon?: IconName;
  href?: string;
  onClick?(): void;
}

/** A row for a `.lines` list. With `onClick` or `href` all of it is the target, so it takes no buttons as children. */
export function Line({ title, detail, value, icon, href, onClick, children }: LineProps) {
  const content = (
    <>
      {icon && <Icon name={icon} />}
      <span class="grow">
        <span class="label">{title}</span> {detail && <span class="help">{detail}</span>}
      </span>{' '}
      {value !== undefined && <span class="numeral">{value}</span>}
      {children}
    </>
  );
  if (href)
    return (
      <a class="line" href={href}>
        {content}
        <Icon name="next" />
      </a>
    );
  return onClick ? (
    <button type="button" class="line" onClick={onClick}>
      {content}
    </button>
  ) : (
    <div class="line">{content}</div>
  );
}

export const Facts = ({ rows }: Pick<Panel, 'rows'>) => (
  <dl class="facts lines">
    {rows.map(({ label, value }, at) => (
      <div key={at}>
        <dt>{t(label)}</dt>
        <dd>{t(value)}</dd>
      </div>
    ))}
  </dl>
);

export const Panels = ({ panels }: { panels: readonly Panel[] }) => (
  <>
    {panels.map(
      ({ title, rows }) =>
        rows.length > 0 && (
          <Card key={title.en} title={t(title)}>
            <Facts rows={rows} />
          </Card>
        ),
    )}
  </>
);

export function Avatar({ name }: { name: string }) {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  return (
    <span class="avatar" style={{ '--hue': hue }} aria-hidden="true">
      {letters[0]?.toUpperCase()}
    </span>
  );
}
