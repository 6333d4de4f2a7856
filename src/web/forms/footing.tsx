import type { ComponentChildren } from 'preact';
import type { Refusal } from '../../words/refusal.ts';
import { Button } from '../ui/controls.tsx';
import type { IconName } from '../ui/icons.tsx';
import { refusalWords } from '../ui/language.ts';

/** The end of a form: a refusal that belongs to no field, and the button. */
export const Footing = ({
  refusal,
  busy,
  verb,
  icon,
  children,
}: {
  refusal?: Refusal;
  busy?: boolean;
  verb: string;
  icon?: IconName;
  children?: ComponentChildren;
}) => (
  <>
    {children}
    {refusal && (
      <p class="fault" role="alert">
        {refusalWords(refusal.text)}
      </p>
    )}
    <div class="row">
      <Button look="primary wide" icon={icon} submits busy={busy}>
        {verb}
      </Button>
    </div>
  </>
);
