/** How far a value's chances are from those wanted: each is the chance less its target. Nothing if it is refused. */
export type Gaps = (value: number) => number[] | undefined;

export interface Bounds {
  min: number;
  max: number;
  /** Where to start. Of two values that do equally well, the one nearer to this wins. */
  start: number;
  /** Every value this near the start or the answer is tried, since chances need not rise steadily. */
  window: number;
  /** How far from the start to look. */
  reach: number;
}

export interface Tried {
  value: number;
  /** The mean gap, whose sign says which way it misses. */
  lean: number;
  /** The root of the mean squared gap. */
  miss: number;
}

export function tried(value: number, gaps: readonly number[]): Tried {
  const mean = (figures: readonly number[]) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
  return { value, lean: mean(gaps), miss: Math.sqrt(mean(gaps.map((gap) => gap * gap))) };
}

/** When the target is out of reach, a value that gains less than this is not worth going further for. */
const NOT_WORTH_IT = 0.0005;
const ROUNDING = 1e-12;

/** The whole number whose chances come nearest. `reached` says whether the target lies among the chances found. */
export function nearestValue(gapsAt: Gaps, { min, max, start, window, reach }: Bounds) {
  const known = new Map<number, Tried | undefined>();
  function at(wanted: number) {
    const value = Math.min(max, Math.max(min, wanted));
    if (!known.has(value)) {
      const gaps = gapsAt(value);
      known.set(value, gaps && tried(value, gaps));
    }
    return known.get(value);
  }
  const around = (centre: number) => {
    for (let offset = -window; offset <= window; offset++) at(centre + offset);
  };
  const all = () =>
    [...known.values()].filter((each) => each !== undefined).sort((one, other) => one.value - other.value);
  /** Two neighbours among those tried, on either side of the target. */
  function crossing(): [Tried, Tried] | undefined {
    const found = all();
    const index = found.findIndex((each, place) => each.lean * (found[place + 1]?.lean ?? Number.NaN) <= 0);
    return index < 0 ? undefined : (found.slice(index, index + 2) as [Tried, Tried]);
  }

  around(start);
  for (let away = 2 * window; away <= reach && !crossing(); away *= 2) {
    at(start - away);
    if (!crossing()) at(start + away);
  }
  for (let pair = crossing(); pair; pair = crossing()) {
    const middle = Math.floor((pair[0].value + pair[1].value) / 2);
    if (known.has(middle)) {
      around(middle);
      break;
    }
    at(middle);
  }
  const reached = crossing() !== undefined;
  function best() {
    const least = Math.min(...all().map(({ miss }) => miss)) + (reached ? ROUNDING : NOT_WORTH_IT);
    const good = all().filter(({ miss }) => miss <= least);
    return good.sort((one, other) => Math.abs(one.value - start) - Math.abs(other.value - start))[0];
  }
  // The least miss over many ratings may lie some way from where the gaps balance.
  for (let last: Tried | undefined, found = best(); found && found !== last; found = best()) {
    last = found;
    at(found.value - 1);
    at(found.value + 1);
  }
  const found = best();
  return found && { ...found, reached };
}

/**
 * Values that each go past the one before, the way that the first and last of `nearest` go, with the least squared
 * misses in all. Those that are already in order are kept.
 */
export function inOrder(nearest: readonly Tried[], gaps: readonly Gaps[]): readonly Tried[] {
  const way = Math.sign((nearest.at(-1)?.value ?? 0) - (nearest[0]?.value ?? 0));
  const follows = (last: Tried | undefined, next: Tried) => !last || Math.sign(next.value - last.value) === way;
  const faults = nearest.filter((each, at) => !follows(nearest[at - 1], each)).length;
  if (way === 0 || faults === 0) return nearest;
  let paths: { steps: Tried[]; cost: number }[] = [{ steps: [], cost: 0 }];
  const cheapest = (among: typeof paths) => among.toSorted((one, other) => one.cost - other.cost)[0];
  nearest.forEach(({ value: centre }, at) => {
    paths = Array.from({ length: 2 * faults + 3 }, (_, offset) => centre + offset - faults - 1).flatMap((value) => {
      const found = gaps[at]?.(value);
      const step = found && tried(value, found);
      const before = step && cheapest(paths.filter(({ steps }) => follows(steps.at(-1), step)));
      return before ? [{ steps: [...before.steps, step], cost: before.cost + step.miss ** 2 }] : [];
    });
  });
  return cheapest(paths)?.steps ?? nearest;
}
