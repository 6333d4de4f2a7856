import { Refusal, type RefusalDetail } from '../words/refusal.ts';
import { inBoth, type Language } from '../words/text.ts';

/** The same refusal with more said, such as where its cause is. */
export const reworded = (
  refusal: Refusal,
  write: (words: string, language: Language) => string,
  more?: RefusalDetail,
) =>
  new Refusal(
    refusal.kind,
    refusal.code,
    inBoth((language) => write(refusal.text[language], language)),
    { ...refusal.detail, ...more },
  );
