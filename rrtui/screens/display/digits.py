"""Figures large enough to read across a hall."""

_ROWS = (
    "###|.#.|###|###|#.#|###|###|###|###|###|.",
    "#.#|##.|..#|..#|#.#|#..|#..|..#|#.#|#.#|#",
    "#.#|.#.|###|###|###|###|###|..#|###|###|.",
    "#.#|.#.|#..|..#|..#|..#|#.#|..#|#.#|..#|#",
    "###|###|###|###|..#|###|###|..#|###|###|.",
)
_GLYPHS = dict(zip("0123456789:", zip(*(row.split("|") for row in _ROWS), strict=True), strict=True))
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def large(text: str, scale: int) -> list[str]:
    """Digits and colons. Each dot is `scale` columns wide and half as many lines high."""
    dots = [".".join(_GLYPHS[character][y] for character in text) for y in range(len(_ROWS))]
    dots = ["".join(dot * scale for dot in row) for row in dots for _ in range(scale)]
    dots += ["." * len(dots[0])] * (len(dots) % 2)
    return [
        "".join(_HALVES[upper + lower] for upper, lower in zip(*dots[y : y + 2], strict=True))
        for y in range(0, len(dots), 2)
    ]
