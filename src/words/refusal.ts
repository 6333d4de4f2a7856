import type { Language, Text } from './text.ts';

export type RefusalKind = 'invalid' | 'ambiguous' | 'limit';

export interface RefusalDetail {
  /** Where in an expression, counting from 0. */
  position?: number;
  /** What the user may have meant, each ready to be typed again. */
  rewrites?: string[];
  /** The field at fault, from the outermost inwards. */
  path?: (string | number)[];
  /** The line or row of a file, counting from 1. */
  line?: number;
}

/** Input that Tirada will not act on. Any other error is a fault of ours or of the machine. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly kind: RefusalKind;
  /** Finer than `kind`, and stable: programs may branch on it. */
  readonly code: string;
  readonly text: Text;
  readonly detail: RefusalDetail;

  constructor(kind: RefusalKind, code: string, text: Text, detail: RefusalDetail = {}) {
    super(text.en);
    this.kind = kind;
    this.code = code;
    this.text = text;
    this.detail = detail;
  }

  /** The public form of a refusal, as `--json` and HTTP give it. */
  report(language: Language) {
    return { error: { kind: this.kind, code: this.code, message: this.text[language], ...this.detail } };
  }
}

const refusal = (kind: RefusalKind) => (code: string, text: Text, detail?: RefusalDetail) =>
  new Refusal(kind, code, text, detail);

export const invalid = refusal('invalid');
export const ambiguous = refusal('ambiguous');
export const overLimit = refusal('limit');
