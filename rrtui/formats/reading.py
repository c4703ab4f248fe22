"""Getting the text out of a user's file, whatever wrote it."""

import codecs
from pathlib import Path

from rrtui.model.errors import BadInput
from rrtui.model.limits import MAX_FILE_BYTES

_MARKS = {codecs.BOM_UTF8: "utf-8-sig", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}


def read_bytes(path: Path, most: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > most:
        raise BadInput(f"{path} is larger than {most // 2**20} MB, the most that rrtui reads from such a file.")
    return data


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the encoding if it had to be guessed."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace"), ""
    if len(data) > 8 and data[:400].count(0) * 3 > len(data[:400]):
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace"), ""
    try:
        return data.decode(), ""
    except UnicodeDecodeError:
        encoding = _code_page(data)
        return data.decode(encoding, errors="replace"), encoding


def _code_page(data: bytes) -> str:
    """Cyrillic names are whole words of high bytes; Western ones have a few among plain letters."""
    high = sum(byte >= 0xC0 for byte in data)
    in_runs = sum(min(run) >= 0xC0 for run in zip(data, data[1:], data[2:], strict=False))
    return "windows-1251" if 3 * in_runs > high else "windows-1252"
