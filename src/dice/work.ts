import { overLimit } from '../words/refusal.ts';

// A step is about what one dice call costs, or one machine word of a weight. These are under a second's worth.
const MOST_STEPS = 40_000_000;

export const tooMuchWork = () =>
  overLimit('too-much-work', {
    es: 'Calcular estas probabilidades exactas llevaría demasiado. Prueba con cifras menores o con una simulación.',
    en: 'These exact odds would take too much work. Try smaller figures, or a simulation.',
  });

/** Takes steps out of one calculation's budget, before they are done, and refuses when there are too few left. */
export type Spend = (steps: number) => void;

export function budget(): Spend {
  let left = MOST_STEPS;
  return (steps) => {
    left -= steps;
    if (!(left >= 0)) throw tooMuchWork();
  };
}
