import { previewFor } from '../../campaign/preview.ts';
import type { Intent } from '../../kit/game.ts';
import { attempted, valuesFor } from '../forms/arrange.ts';
import { Chances } from '../odds/chances.tsx';
import { useSession } from '../table/session.ts';

/** The chances of a roll that this seat may not be free to make. They follow from its own books, so they tell no secret. */
export function Outlook({ title, action, as, vs, input = {} }: Intent & { title: string }) {
  const { catalogue, state, seat, view } = useSession();
  const request = { action, as, vs, input: valuesFor(catalogue.actions.get(action)?.fields ?? {}, input) };
  const { value } = attempted(() => previewFor(catalogue, state, { ...seat, role: 'referee' }, request));
  if (!value) return null;
  return (
    <div>
      <p class="eyebrow">{title}</p>
      <Chances job={{ rule: value.rule.id, terms: value.terms, ruleset: view.ruleset }} />
    </div>
  );
}
