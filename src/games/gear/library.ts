// The rules that the library offers under the name of this game.
export { check, repair, shot } from './rules.ts';
