"""A round paired bracket by bracket, from the top score down (C.04.3, 1.9)."""

from collections.abc import Callable, Iterable, Iterator

from rrtui.engine.matching import bits_of, members
from rrtui.engine.swiss import shortcut
from rrtui.engine.swiss.bracket import Bracket, Pair
from rrtui.engine.swiss.colours import allocate
from rrtui.engine.swiss.field import Field
from rrtui.engine.swiss.position import Pairing
from rrtui.model.progress import Progress
from rrtui.model.result import Colour

Solver = Callable[[Bracket, Progress], list[Pair]]


def solve(bracket: Bracket, progress: Progress) -> list[Pair]:
    if (pairs := shortcut.solve(bracket)) is not None:
        return pairs
    from rrtui.engine.swiss import reference

    return reference.solve(bracket, progress)


def walk(
    field: Field, system: type[Bracket], progress: Progress, solver: Solver = solve
) -> Iterator[tuple[Bracket, list[Pair]]]:
    """Each bracket, with the pairs made in it."""
    unpaired, groups = field.everyone, field.scoregroups
    for residents, following in zip(groups, [*groups[1:], range(0)], strict=False):
        progress.step(fraction=residents.start / len(field.players))
        bracket = system(field, list(members(unpaired & (1 << residents.start) - 1)), residents, following, unpaired)
        pairs = solver(bracket, progress)
        yield bracket, pairs
        unpaired ^= bits_of(place for pair in pairs for place in pair)
        field.can_complete(unpaired)


def with_colours(field: Field, pairs: Iterable[Pair], rank: Callable[[int], tuple[int, ...]] | None = None) -> Pairing:
    """Whoever is in no pair has the bye. `rank` sorts the higher-ranked first, where the places do not."""
    players, initial, white = field.players, field.position.initial_colour, Colour.WHITE
    games, left = [], set(field.position.present)
    for pair in pairs:
        one, other = sorted(pair, key=rank) if rank else pair
        higher, lower = players[one], players[other]
        games.append((higher.id, lower.id) if allocate(higher, lower, initial)[0] is white else (lower.id, higher.id))
    left.difference_update(*games)
    return Pairing(tuple(games), left.pop() if left else None)
