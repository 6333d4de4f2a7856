import type { Played } from '../../dice/dice.ts';
import type { Rule, Ruling, Tone } from '../../kit/rule.ts';
import { attempted } from '../forms/arrange.ts';
import { Dice, type DrawnDie } from '../ui/dice.tsx';
import { Icon, type IconName } from '../ui/icons.tsx';
import { t, tied } from '../ui/language.ts';

/** A rule's last sub-roll is a rival's, or the pair that tells of criticals: those dice are of another colour. */
function drawnFrom({ dice, parts }: Pick<Played, 'dice' | 'parts'>): DrawnDie[] {
  const last = parts.length <= 2 ? (parts.at(-1)?.dice.length ?? 0) : 0;
  return dice.map((die, at) => ({ ...die, other: last < dice.length && at >= dice.length - last }));
}

export function drawnOf(rule: Rule | undefined, terms: unknown, thrown: Pick<Played, 'dice' | 'parts'>): DrawnDie[] {
  return rule?.marked ? (attempted(() => rule.marked?.(terms, thrown.dice)).value ?? thrown.dice) : drawnFrom(thrown);
}

/** Notation's working has the dice that do not count between tildes. */
const struck = (step: string) =>
  step.split(/~([−\d!]+)~/).map((piece, at) => (at % 2 ? <s key={at}>{piece}</s> : piece));

const marks: Partial<Record<Tone, IconName>> = {
  critical: 'star',
  success: 'check',
  failure: 'close',
  fumble: 'close',
};

/** The dice, the verdict, and the reasoning behind it. */
export function Outcome({ dice, ruling, large }: { dice: readonly DrawnDie[]; ruling: Ruling; large?: boolean }) {
  const { verdict, tone, working, consequences } = ruling;
  const mark = marks[tone];
  return (
    <div class={large ? 'outcome large' : 'outcome'} data-tone={tone}>
      <Dice dice={dice} large={large} />
      <p class={t(verdict).length <= 8 ? 'verdict short' : 'verdict'}>
        {mark && <Icon name={mark} />}
        <span>{t(verdict)}</span>
      </p>
      {working.length > 0 && (
        <ul class="working">
          {working.map((step, at) => (
            <li key={at}>{struck(tied(t(step)))}</li>
          ))}
        </ul>
      )}
      {consequences.map((consequence, at) => (
        <p key={at}>{t(consequence)}</p>
      ))}
    </div>
  );
}
