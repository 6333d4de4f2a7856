import type { ComponentChildren, ComponentProps } from 'preact';
import type { Fields } from '../../kit/field.ts';
import type { JsonObject } from '../../kit/json.ts';
import type { Refusal } from '../../words/refusal.ts';
import { Fold } from '../ui/controls.tsx';
import { t } from '../ui/language.ts';
import { arranged } from './arrange.ts';
import { type Fault, Form } from './form.tsx';

/** The refusal as a fault of one of these fields, if it is one. `wrappers` are steps that may come before the field's. */
export function faultAmong(
  refusal: Refusal | undefined,
  fields: Fields,
  wrappers: readonly string[] = [],
): Fault | undefined {
  const whole = refusal?.detail.path ?? [];
  const path = wrappers.includes(`${whole[0]}`) && whole.length > 1 ? whole.slice(1) : whole;
  return refusal && Object.hasOwn(fields, `${path[0]}`) ? { path, text: refusal.text } : undefined;
}

interface TermsProps extends ComponentProps<typeof Form> {
  /** What was filled in beforehand, and what to show at once: see `arranged`. */
  given?: JsonObject;
  ask?: readonly string[];
  /** Goes between the fields in front and the fold. */
  between?: ComponentChildren;
  /** Go in the fold. */
  children?: ComponentChildren;
  /** Whether the children have a fault to show. */
  foldedFault?: boolean;
}

/** A form with its rarer fields folded away. */
export function Terms({ fields, given = {}, ask, between, children, foldedFault, ...form }: TermsProps) {
  const { front, folded } = arranged(fields, given, ask, ({ side }) => (side === 'second' && form.rival) || form.scene);
  const any = (some: Fields) => Object.keys(some).length > 0;
  return (
    <>
      {any(front) && <Form {...form} fields={front} />}
      {between}
      {(children || any(folded)) && (
        <Fold
          title={t({ es: 'Más opciones', en: 'More options' })}
          open={foldedFault || Object.hasOwn(folded, `${form.fault?.path[0]}`)}
        >
          {any(folded) && <Form {...form} fields={folded} />}
          {children}
        </Fold>
      )}
    </>
  );
}
