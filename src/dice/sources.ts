import { invalid } from '../words/refusal.ts';
import { counted } from '../words/text.ts';
import type { FaceSource } from './dice.ts';

const WORDS = 2 ** 32;

/** Fair faces from uniform 32-bit words. A word past the last whole multiple of `sides` is thrown away. */
export function fromWords(nextWord: () => number): FaceSource {
  function roll(sides: number) {
    let word = nextWord();
    // Only the last few words can be unfair. `>>> 0` lets the engine divide integers, which is far quicker.
    while (word > WORDS - sides && word >= WORDS - (WORDS % sides)) word = nextWord();
    return (((word >>> 0) % (sides >>> 0)) >>> 0) + 1;
  }
  return { roll, pick: (faces) => faces[roll(faces.length) - 1] as number };
}

// One call to the system serves many dice.
const pool = new Uint32Array(2048);
let left = 0;

/** Cryptographic dice: the default everywhere. */
export const randomFaces = fromWords(() => {
  if (left === 0) left = crypto.getRandomValues(pool).length;
  return pool[--left] as number;
});

/** Repeatable dice, from the small fast counter generator (sfc32). Not for play where anyone could gain by foreseeing them. */
export function seededFaces(seed: string | number): FaceSource {
  let [a, b, c, counter] = [0, 0, 0, 1];
  function next() {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  }
  for (const byte of new TextEncoder().encode(`${seed}`)) {
    c ^= byte;
    for (let round = 0; round < 4; round++) next();
  }
  for (let round = 0; round < 16; round++) next();
  return fromWords(next);
}

export interface TypedFaces extends FaceSource {
  /** Refuses if any were left over. */
  finish(): void;
}

/** Real dice, typed in the order that they are asked for. */
export function typedFaces(faces: readonly number[]): TypedFaces {
  let used = 0;
  const given = { es: counted(faces.length, 'dado', 'dados'), en: counted(faces.length, 'die', 'dice') };
  function take(die: string, fits: (face: number) => boolean) {
    const face = faces[used++];
    if (face === undefined) {
      throw invalid('too-few-dice', {
        es: `Faltan dados: has indicado ${given.es} y la tirada pide al menos otro ${die}.`,
        en: `Too few dice: you gave ${given.en} and the roll needs at least another ${die}.`,
      });
    }
    if (fits(face)) return face;
    throw invalid('impossible-face', {
      es: `El dado n.º ${used} es un ${die} y no puede sacar ${face}.`,
      en: `Die number ${used} is a ${die} and cannot show ${face}.`,
    });
  }
  return {
    roll: (sides) => take(`d${sides}`, (face) => Number.isInteger(face) && face >= 1 && face <= sides),
    pick: (possible) => take(`d{${possible.join(',')}}`, (face) => possible.includes(face)),
    finish() {
      if (used === faces.length) return;
      throw invalid('too-many-dice', {
        es: `Sobran dados: has indicado ${given.es} y la tirada usa ${used}.`,
        en: `Too many dice: you gave ${given.en} and the roll uses ${used}.`,
      });
    },
  };
}

/** How a caller asks for dice. With neither, they are cryptographic. */
export interface DiceOptions {
  dice?: readonly number[];
  seed?: string | number;
}

/** Cryptographic dice without a seed. A seed that was read badly would give the same dice every time, unnoticed. */
export function facesFrom(seed: DiceOptions['seed']): FaceSource {
  if (seed == null) return randomFaces;
  if (typeof seed === 'string' ? seed !== '' : Number.isFinite(seed)) return seededFaces(seed);
  throw invalid('bad-seed', { es: 'La semilla es un texto o un número.', en: 'A seed is some text or a number.' });
}

/** Runs `use` on the dice that were asked for, and holds typed ones to their number. */
export function withFaces<Result>({ dice, seed }: DiceOptions, use: (source: FaceSource) => Result): Result {
  if (dice == null) return use(facesFrom(seed));
  if (!Array.isArray(dice) || dice.some((face) => typeof face !== 'number'))
    throw invalid('bad-dice', { es: 'Los dados son una lista de números.', en: 'The dice are a list of numbers.' });
  if (seed != null) {
    throw invalid('dice-and-seed', {
      es: 'Indica los dados o una semilla, pero no las dos cosas.',
      en: 'Give the dice or a seed, but not both.',
    });
  }
  const source = typedFaces(dice);
  const result = use(source);
  source.finish();
  return result;
}
