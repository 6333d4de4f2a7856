import { createReadStream } from 'node:fs';
import { reworded } from '../kit/reword.ts';
import { invalid, overLimit, Refusal } from '../words/refusal.ts';
import { inBoth, quoted, type Text } from '../words/text.ts';

const causes = new Map<string | undefined, Text>([
  ['ENOENT', { es: 'no existe', en: 'there is no such file' }],
  ['EISDIR', { es: 'es una carpeta', en: 'it is a folder' }],
  ['EACCES', { es: 'no tienes permiso', en: 'you do not have permission' }],
]);

/** A file that the user named, or standard input for `-`. */
export async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    const { es, en } = quoted(path);
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = causes.get(code) ?? inBoth(() => code ?? message);
    throw invalid('unreadable-file', {
      es: `No puedo leer ${es}: ${cause.es}.`,
      en: `Cannot read ${en}: ${cause.en}.`,
    });
  }
}

/** It stops reading as soon as there is too much. */
export async function readBytes(path: string, mostBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > mostBytes) break;
  }
  if (size <= mostBytes) return Buffer.concat(chunks);
  const { es, en } = quoted(path);
  const most = Math.floor(mostBytes / 1000);
  throw overLimit('file-too-large', { es: `${es} pasa de ${most} kB.`, en: `${en} is over ${most} kB.` });
}

/** Runs `read`, and puts the file's name at the head of any refusal. */
export function inFile<Value>(path: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw reworded(error, (words) => `${path}: ${words}`);
  }
}
