// The rules that the library offers under the name of this game.
export { check } from './check.ts';
export { attack, opposed } from './contests.ts';
