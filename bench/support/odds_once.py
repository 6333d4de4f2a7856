"""Times a peer's first answer to one row in a fresh process, and prints it with the weights."""
import functools
import json
import sys
import time
import warnings

peer, source = sys.argv[1:]
warnings.simplefilter("ignore")
if peer == "icepool":
    import icepool
    from icepool import Die, Pool, d
else:
    from dyce import H, P, explode_n


def duel(points):
    # Cached recursion without ties is much quicker in Icepool than its `repeat`.
    gaps = (2 @ d(6) - 2 @ d(6)).reroll([0], depth="inf")

    @functools.cache
    def ending(first, second):
        if first == 0 or second == 0:
            return first - second
        return gaps.map(lambda gap: ending(first, max(0, second - gap)) if gap > 0 else ending(max(0, first + gap), second))

    return ending(points, points)


def exploding_successes(depth):
    return Die([-1, 0, 0, 0, 0, 0, 0, 1, 1, 1 + icepool.Again], again_depth=depth, again_end=0)


code = compile(source, "row", "eval")
start = time.perf_counter()
answer = eval(code)
ms = 1000 * (time.perf_counter() - start)
print(json.dumps({"ms": ms, "weights": [[int(total), f"{ways:x}"] for total, ways in answer.items() if ways]}))
