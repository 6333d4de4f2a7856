export { openStore } from '../store/index.ts';
export type { Limits } from './limits.ts';
export { type RunningServer, type ServeOptions, serve } from './serve.ts';
