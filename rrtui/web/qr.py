"""An address as a QR code in a terminal."""

from itertools import zip_longest

_BORDER = 2
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def qr_lines(address: str, *, light_ink: bool) -> list[str]:
    """Two modules to a character. With `light_ink`, as on a dark screen, it is the light modules that are drawn."""
    import segno

    code = segno.make_qr(address, error="l")
    rows = [[bool(module) != light_ink for module in row] for row in code.matrix_iter(border=_BORDER)]
    return [
        "".join(_HALVES[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=[light_ink] * len(rows))
    ]
