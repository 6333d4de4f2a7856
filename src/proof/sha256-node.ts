import { hash } from 'node:crypto';

/** What `#sha256` is in Node, whose own is several times as fast. */
export const digestOf = (data: string | Uint8Array): string => hash('sha256', data);
