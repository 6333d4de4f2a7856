import { hashOf } from './hash.ts';

/** Hidden terms, and the salt that keeps anyone from guessing them from their seal. */
export interface Secret {
  terms: Record<string, unknown>;
  salt: string;
}

/** Published before the terms are used, so that they cannot be changed afterwards. */
export const sealOf = ({ terms, salt }: Secret) => hashOf({ terms, salt });
