import type { ComponentChildren } from 'preact';
import type { Character } from '../../kit/character.ts';
import type { JsonObject } from '../../kit/json.ts';
import { type Draft, type Session, useSession } from '../table/session.ts';
import { Button } from '../ui/controls.tsx';
import { Line } from '../ui/display.tsx';
import { Icon, type IconName } from '../ui/icons.tsx';
import { t } from '../ui/language.ts';
import { actionOutlines } from './outlines.ts';
import './games.css';

export interface Of {
  character: Character;
}

/** A form as it is being filled in. */
export interface AidProps extends Of {
  action: string;
  input: JsonObject;
}

const allows = (session: Session, { action, as }: Draft) =>
  session.can(action) && (as === undefined || session.controls(as));

/** What opens a form, if this seat may use it. */
export const opener = (session: Session, draft: Draft | undefined) =>
  draft && allows(session, draft) ? () => session.compose(draft) : undefined;

interface DoProps extends Draft {
  /** With no form in between. */
  now?: boolean;
  look?: string;
  icon?: IconName;
  disabled?: boolean;
  /** Tells a screen reader which of several like buttons this is. */
  about?: string;
  /** The action's title, unless given. */
  children?: ComponentChildren;
}

/** A button for an action. A seat that may not do it sees nothing. */
export function Do({ now, look = '', icon, disabled, about, children, ...draft }: DoProps) {
  const session = useSession();
  const declared = actionOutlines[draft.action];
  if (!declared || !allows(session, draft)) return null;
  const { action, as, input } = draft;
  return (
    <Button
      look={`small ${look}`}
      icon={icon}
      disabled={disabled}
      onClick={() => (now ? session.act({ action, as, input }) : session.compose(draft))}
    >
      {children ?? t(declared.title)}
      {about && <span class="unseen">: {about}</span>}
    </Button>
  );
}

/** For a button that shows only its icon. */
export const Unseen = ({ children }: { children: string }) => <span class="unseen">{children}</span>;

/** A row of buttons, which takes no room when this seat has none of them. */
export const Deeds = ({ children }: { children: ComponentChildren }) => <div class="deeds">{children}</div>;

interface TraitProps {
  title: string;
  detail?: ComponentChildren;
  value?: ComponentChildren;
  /** What a tap sets up. */
  draft?: Draft;
  icon?: IconName;
}

/** A line of a sheet that sets up its own roll. */
export function Trait({ draft, icon = 'die', ...line }: TraitProps) {
  const open = opener(useSession(), draft && { title: line.title, ...draft });
  return (
    <Line {...line} onClick={open}>
      {open && (
        <span class="cue">
          <Icon name={icon} />
        </span>
      )}
    </Line>
  );
}

interface PriceProps extends Draft {
  price: number;
  unit: string;
  /** What the buyer has, if there is a buyer. */
  purse?: number;
  /** Why it cannot be had, money aside. */
  barred?: string;
  name: string;
  detail?: ComponentChildren;
}

/** Something for sale, with its price on the button, and what is lacking if it is out of reach. */
export function Priced({ price, unit, purse, barred, name, detail, ...draft }: PriceProps) {
  const session = useSession();
  const short = purse === undefined ? 0 : price - purse;
  const lacking =
    barred ?? (short > 0 && t({ es: `${short === 1 ? 'Falta' : 'Faltan'} ${short}`, en: `${short} short` }));
  const tag = `${price} ${unit}`.trim();
  const buys = purse !== undefined && allows(session, draft);
  return (
    <Line
      title={name}
      detail={
        <>
          {detail} {lacking && <b class="lacking">{lacking}</b>}
        </>
      }
      value={buys ? undefined : tag}
    >
      {buys && (
        <Do
          look={lacking ? 'price' : 'price primary'}
          disabled={Boolean(lacking)}
          about={name}
          title={`${name} · ${tag}`}
          ask={[]}
          {...draft}
        >
          {tag}
        </Do>
      )}
    </Line>
  );
}
