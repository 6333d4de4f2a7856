import { overLimit } from '../words/refusal.ts';

export const MOST_BYTES = 5_000_000;

const limits = {
  bytes: { most: MOST_BYTES, es: 'bytes', en: 'bytes' },
  unpacked: { most: 25_000_000, es: 'bytes una vez descomprimido', en: 'bytes once unpacked' },
  worksheets: { most: 50, es: 'hojas', en: 'worksheets' },
  rows: { most: 20_000, es: 'filas', en: 'rows' },
  columns: { most: 250, es: 'columnas', en: 'columns' },
  cells: { most: 1_500_000, es: 'celdas', en: 'cells' },
  records: { most: 5000, es: 'personajes o artículos', en: 'characters or articles' },
  things: { most: 500, es: 'filas para un mismo personaje', en: 'rows for one character' },
};
type Limit = keyof typeof limits;

export const mostOf = (limit: Limit) => limits[limit].most;

export function checkLimit(limit: Limit, count: number): void {
  const { most, es, en } = limits[limit];
  if (count <= most) return;
  throw overLimit('file-too-large', {
    es: `El archivo pasa del límite de ${most.toLocaleString('es')} ${es}.`,
    en: `The file is over the limit of ${most.toLocaleString('en')} ${en}.`,
  });
}
