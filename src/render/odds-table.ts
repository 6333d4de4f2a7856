import type { Simulated } from '../dice/sample.ts';
import type { ExpressionOdds } from '../notation/odds.ts';
import { compare, fromTotal, type Total } from '../odds/exact.ts';
import type { Statistics } from '../odds/statistics.ts';
import { inBoth, type Text } from '../words/text.ts';
import { type ChartRow, simulationNote } from './chart.ts';

/** An expression's odds, or an estimate of them, with what is read off them. */
export interface Analysed {
  odds: ExpressionOdds & { simulated?: Simulated };
  statistics: Statistics;
}

export const isTest = ({ odds }: Analysed) => odds.outcomes[0]?.outcome.success !== undefined;

export const PERCENTILES = [5, 25, 75, 95];

/** The ways to read a table of totals. */
export const readouts = {
  exactly: { es: 'probabilidad', en: 'chance' },
  atLeast: { es: 'al menos', en: 'at least' },
  atMost: { es: 'como mucho', en: 'at most' },
};
export type Readout = keyof typeof readouts;

/** Every total that any of the expressions gives, from the lowest up, with its ways in each. */
export function sideBySide(compared: readonly Analysed[]): { total: Total; ways: bigint[] }[] {
  const table = new Map<Total, bigint[]>();
  compared.forEach(({ statistics }, at) => {
    for (const { value, ways } of statistics.rows) {
      table.set(value, (table.get(value) ?? compared.map(() => 0n)).with(at, ways));
    }
  });
  return Array.from(table, ([total, ways]) => ({ total, ways, value: fromTotal(total) })).sort((one, other) =>
    compare(one.value, other.value),
  );
}

/** One expression's column of a table, read in each way. */
export function readColumn(rows: readonly Pick<ChartRow, 'ways'>[], at: number, denominator: bigint) {
  let atMost = 0n;
  return rows.map(({ ways }): Record<Readout, bigint> => {
    const exactly = ways[at] as bigint;
    atMost += exactly;
    return { exactly, atLeast: denominator - atMost + exactly, atMost };
  });
}

/** What a reader must know before trusting the figures. */
export function notesOn(compared: readonly Analysed[]): Text[] {
  const notes = compared.flatMap(({ odds: { reading, repeats, depth, cutOff } }): Text[] => {
    const chance = inBoth((language) => cutOff?.toPrecision(2).replace('.', language === 'es' ? ',' : '.') ?? '');
    const cut = {
      es: `${reading}: las explosiones se cortan en la profundidad ${depth}, cosa que le pasa a un dado con probabilidad ${chance.es}.`,
      en: `${reading}: explosions are cut off at depth ${depth}, which happens to a die with a chance of ${chance.en}.`,
    };
    const each = {
      es: `${reading}: son las probabilidades de cada tirada por separado.`,
      en: `${reading}: these are the odds of each roll on its own.`,
    };
    return [...(cutOff === undefined ? [] : [cut]), ...(repeats === undefined ? [] : [each])];
  });
  const simulated = compared[0]?.odds.simulated;
  return simulated ? [simulationNote(simulated), ...notes] : notes;
}
