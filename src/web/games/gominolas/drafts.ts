import { obstacles } from '../../../games/gominolas/obstacles.ts';
import type { JsonObject } from '../../../kit/json.ts';
import type { View } from '../../../kit/view.ts';
import type { Draft } from '../../table/session.ts';

const effort = ['sweets', 'characteristic', 'skill', 'talents', 'fatigue'];

/** An attempt at one of the table's obstacles or, when there are none, at a difficulty that is said aloud. */
export function attemptOf(view: View, as: string | undefined, input: JsonObject): Draft {
  const [first, second] = view.list(obstacles);
  return {
    action: 'gominolas.check',
    as,
    input: { ...(first && !second && { obstacle: first.value.name }), ...input },
    ask: [...(input.obstacle ? [] : [first ? 'obstacle' : 'difficulty']), ...effort],
  };
}

export const contestOf = (kind: 'attack' | 'opposed', as: string, input: JsonObject = {}): Draft => ({
  action: `gominolas.${kind}`,
  as,
  input,
  ask: [...effort, 'vsSweets', 'vsCharacteristic', 'vsSkill'],
});
