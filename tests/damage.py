"""Seeded damage to files, for the tests that give readers what nobody meant to write."""

import os
import random

ROUNDS = int(os.environ.get("RRTUI_FUZZ", 1))
"""Multiplies every such test's cases."""
_STRAYS = [
    *(bytes([code]) for code in b"\0\t\n\r \"',-./09:;<=>[]{|}\x7f\xc3\xff"),
    *(text.encode() for text in ("9" * 30, "-1", "1e999", "nan", "²", "٣", "½", "😀", "\ufeff", "\u2028", "x" * 3000)),
]


def damaged(data, cases):
    """So many copies of the bytes, each cut, spliced or overwritten in a few places."""
    for seed in range(cases * ROUNDS):
        chance, copy = random.Random(seed), bytearray(data)
        for _ in range(chance.randint(1, 4)):
            at, source = chance.randint(0, len(copy)), chance.randint(0, len(copy))
            end = len(copy) if chance.random() < 0.05 else at + chance.choice((0, 1, 1, 4, 40))
            copy[at:end] = chance.choice((b"", chance.choice(_STRAYS), chance.choice(_STRAYS), copy[source:][:30]))
        yield bytes(copy)
