"""Pairing one bracket of a team Swiss (C.04.6, 3.6).

Teams are 0, 1, 2, … by pairing number, and the smaller of a pair is its top. Of the pairings that cost least, the one
wanted has the lowest tops, and then the lowest opponents for them in turn. That order is too long for the weights of
one matching, so it is settled a stretch at a time, and the pairs that contradict a stretch are struck out.
"""

from collections.abc import Callable, Mapping

from rrtui.model.progress import Progress

Pair = tuple[int, int]
_ORDER_BITS = 72
"""What is left of a 128-bit weight beside the costs and the matching's own sums."""


def first_cheapest(size: int, costs: Mapping[Pair, int], progress: Progress) -> list[Pair]:
    """`costs` has each legal (top, bottom), and allows a complete pairing."""
    halves = [(top, top + size // 2) for top in range(size // 2)]
    if all(costs.get(pair) == 0 for pair in halves):
        return halves
    costs = _with_lowest_tops(size, costs, progress)
    pairs: list[Pair] = []
    digit = size.bit_length()
    while costs:
        progress.step()
        tops = sorted({top for top, _ in costs})[: _ORDER_BITS // digit]
        shifts = {top: digit * place for place, top in enumerate(reversed(tops))}
        settled = [pair for pair in _cheapest(size, costs, shifts, lambda bottom: bottom) if pair[0] in shifts]
        paired = {team for pair in settled for team in pair}
        costs = {pair: cost for pair, cost in costs.items() if paired.isdisjoint(pair)}
        pairs += settled
    return sorted(pairs)


def _with_lowest_tops(size: int, costs: Mapping[Pair, int], progress: Progress) -> Mapping[Pair, int]:
    for start in range(0, size, _ORDER_BITS):
        progress.step()
        shifts = {team: _ORDER_BITS - 1 - place for place, team in enumerate(range(start, start + _ORDER_BITS))}
        tops = {top for top, _ in _cheapest(size, costs, shifts, lambda bottom: -1)}
        costs = {
            (top, bottom): cost
            for (top, bottom), cost in costs.items()
            if (top in tops or top not in shifts) and (bottom not in tops or bottom not in shifts)
        }
    return costs


def _cheapest(
    size: int, costs: Mapping[Pair, int], shifts: Mapping[int, int], digit: Callable[[int], int]
) -> list[Pair]:
    """The complete pairing of least cost, and then of the least number that has a digit for each top in `shifts`."""
    import rustworkx

    ceiling = max(costs.values()) + 2
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from(
        [
            (top, bottom, (ceiling - cost << _ORDER_BITS) - (digit(bottom) << shifts[top] if top in shifts else 0))
            for (top, bottom), cost in costs.items()
        ]
    )
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(min(pair), max(pair)) for pair in matching]
