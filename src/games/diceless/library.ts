// The rules that the library offers under the name of this game.
export { combat } from './combat.ts';
