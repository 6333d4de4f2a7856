import { createReadStream } from 'node:fs';
import { reworded } from '../kit/reword.ts';
import { invalid, overLimit, Refusal } from '../words/refusal.ts';
import { inBoth, quoted, type Text } from '../words/text.ts';

const causes = new Map<string | undefined, Text>([
  ['ENOENT', { es: 'no existe', en: 'there is no such file' }],
  ['EISDIR', { es: 'es una carpeta', en: 'it is a folder' }],
  ['EACCES', { es: 'no tienes permiso', en: 'you do not have permission' }],
]);

/** A file that the user named, or standard input for `-`. It stops reading as soon as there is too much. */
export async function readBytes(path: string, mostBytes: number): Promise<Uint8Array> {
  const { es, en } = quoted(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) break;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = causes.get(code) ?? inBoth(() => code ?? message);
    throw invalid('unreadable-file', {
      es: `No puedo leer ${es}: ${cause.es}.`,
      en: `Cannot read ${en}: ${cause.en}.`,
    });
  }
  if (size <= mostBytes) return Buffer.concat(chunks);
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
