import { analyse } from 'chardet';

/** A text file's contents, whether it was saved as UTF-8, UTF-16 or Windows-1252. A byte order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  // Its guesses among one-byte encodings go by language, and would turn a short file's ñ Polish.
  const unicode = analyse(bytes).find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence >= 80);
  const decoder = new TextDecoder(unicode?.name ?? 'windows-1252');
  // As a stream, since some releases of Node otherwise read Windows-1252 as Latin-1 and lose € and curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
