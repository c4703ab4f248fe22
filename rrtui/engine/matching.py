"""Can everyone be paired? Edmonds' blossom algorithm on sets held as the bits of an integer."""

from collections.abc import Iterator, Sequence

FREE = -1


def members(bits: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def perfect_matching(neighbours: Sequence[int], vertices: int) -> list[int] | None:
    """A mate for each of `vertices` among its neighbours, or None if there is no such matching."""
    mate = [FREE] * len(neighbours)
    free = vertices
    for vertex in members(vertices):
        if free >> vertex & 1 and (options := neighbours[vertex] & free):
            other = next(members(options))
            mate[vertex], mate[other] = other, vertex
            free ^= 1 << vertex | 1 << other
    for vertex in members(free):
        if mate[vertex] == FREE and not augment(neighbours, vertices, mate, vertex):
            return None
    return mate


def augment(neighbours: Sequence[int], vertices: int, mate: list[int], root: int) -> bool:
    """Give the free vertex `root` a mate, along an alternating path inside `vertices`, if there is one."""
    base = {root: root}
    parent: dict[int, int] = {}
    queue, outer, inner = [root], 1 << root, 0

    def common_base(one: int, other: int) -> int:
        path = {one := base[one]}
        while one != root:
            path.add(one := base[parent[mate[one]]])
        while (other := base[other]) not in path:
            other = parent[mate[other]]
        return other

    for vertex in queue:
        for other in members(neighbours[vertex] & vertices & ~outer & ~inner):
            if (outer | inner) >> other & 1:
                continue
            parent[other] = vertex
            if mate[other] == FREE:
                while other != FREE:
                    via = parent[other]
                    mate[other], mate[via], other = via, other, mate[via]
                return True
            base[other], base[mate[other]] = other, mate[other]
            inner |= 1 << other
            outer |= 1 << mate[other]
            queue.append(mate[other])
        for other in members(neighbours[vertex] & outer):
            if base[vertex] == base[other]:
                continue
            stem, blossom = common_base(vertex, other), set()
            for step, across in ((vertex, other), (other, vertex)):
                while base[step] != stem:
                    blossom |= {base[step], base[mate[step]]}
                    parent[step], across = across, mate[step]
                    step = parent[across]
            for member in [member for member in base if base[member] in blossom]:
                base[member] = stem
                if inner >> member & 1:
                    inner ^= 1 << member
                    outer |= 1 << member
                    queue.append(member)
    return False
