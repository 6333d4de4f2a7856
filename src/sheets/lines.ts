import { overLimit } from '../words/refusal.ts';
import { decoderFor, decodeText } from './decode.ts';

/** Enough to tell an export's encoding: its first entry has accents well before this. */
const SAMPLE = 4096;

async function* textOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let start = new Uint8Array();
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    if (decoder) yield decoder.decode(chunk, { stream: true });
    else {
      start = new Uint8Array(await new Blob([start, chunk as Uint8Array<ArrayBuffer>]).arrayBuffer());
      if (start.length < SAMPLE) continue;
      decoder = decoderFor(start.subarray(0, SAMPLE));
      yield decoder.decode(start, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : decodeText(start);
}

/** The lines of an export of any size, without their line breaks, in whichever encoding it was saved. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>, longest = 64_000_000): AsyncGenerator<string> {
  let unfinished = '';
  for await (const text of textOf(chunks)) {
    const lines = text.split('\n');
    lines[0] = unfinished + lines[0];
    if (lines.some((line) => line.length > longest)) {
      throw overLimit('line-too-long', {
        es: `El archivo tiene una línea de más de ${longest} caracteres.`,
        en: `The file has a line of over ${longest} characters.`,
      });
    }
    unfinished = lines.pop() as string;
    for (const line of lines) yield line.endsWith('\r') ? line.slice(0, -1) : line;
  }
  if (unfinished) yield unfinished;
}
