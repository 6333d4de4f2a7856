import { remembered } from '../ui/remembered.ts';

const MOST_RECENT = 8;

/** The dice last rolled from the pad. Until there are any, some that show what the notation can do. */
export const recentDice = remembered('recent', ['3d10', '4d6kh3', '2d20kh1+5', '2d6>=8']);

export function noteRolled(expression: string) {
  recentDice.value = [...new Set([expression, ...recentDice.peek()])].slice(0, MOST_RECENT);
}
