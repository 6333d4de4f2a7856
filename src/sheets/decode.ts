import { analyse } from 'chardet';

/** For a file that starts with these bytes: UTF-8, UTF-16 or Windows-1252. It drops a byte order mark. */
export function decoderFor(bytes: Uint8Array) {
  // Its guesses among one-byte encodings go by language, and would turn a short file's ñ Polish.
  const unicode = analyse(bytes).find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence >= 80);
  return new TextDecoder(unicode?.name ?? 'windows-1252');
}

/** A text file's contents, in whichever of those it was saved. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = decoderFor(bytes);
  // As a stream, since some releases of Node otherwise read Windows-1252 as Latin-1 and lose € and curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
