export * as cliche from './games/cliche/library.ts';
export * as csystem from './games/csystem/library.ts';
export * as diceless from './games/diceless/library.ts';
export * as gear from './games/gear/library.ts';
export * as gominolas from './games/gominolas/library.ts';
export * as universal from './games/universal/library.ts';
export { roll } from './notation/roll.ts';
export { Refusal } from './words/refusal.ts';
