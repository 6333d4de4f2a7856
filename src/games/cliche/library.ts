// The rules that the library offers under the name of this game.
export { check } from './check.ts';
export { duel } from './duel.ts';
export { opposed } from './opposed.ts';
