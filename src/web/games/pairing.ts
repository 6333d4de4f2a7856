import type { Submitted } from '../../client/table.ts';
import type { Character } from '../../kit/character.ts';
import { remembered } from '../ui/remembered.ts';

const pairings = remembered<Record<string, string>>('pairings', {});

/** No sheet ties a skill to a characteristic, so a form starts with the one that this device last rolled it with. */
export function pairingOf({ id }: Character, skill: string) {
  const key = `${id} ${skill}`;
  function onDone({ entries }: Submitted) {
    const input = entries.map(({ roll, disclosure }) => (roll ?? disclosure)?.input).find(Boolean);
    if (input?.skill === skill && typeof input.characteristic === 'string')
      pairings.value = { ...pairings.value, [key]: input.characteristic };
  }
  return { characteristic: pairings.value[key], onDone };
}
