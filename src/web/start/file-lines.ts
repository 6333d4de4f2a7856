import { linesOf } from '../../sheets/lines.ts';

const CHUNK = 2 ** 18;

// By slices: each wait lets the page draw, and Safari cannot iterate a stream.
async function* chunksOf(file: Blob) {
  for (let at = 0; at < file.size; at += CHUNK) yield new Uint8Array(await file.slice(at, at + CHUNK).arrayBuffer());
}

export const linesIn = (file: Blob) => linesOf(chunksOf(file));
