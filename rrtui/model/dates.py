"""Dates as people and other programs write them."""

import re
from contextlib import suppress
from datetime import date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def readings(text: str) -> list[date]:
    """Every date that the text could mean, the likeliest first: ISO order, then day first, then month first."""
    parts = re.findall(r"[0-9]+|[^\W\d_]{3,}", text.lower())
    if len(parts) == 1 and re.fullmatch("[0-9]{8}", parts[0]):
        parts = [parts[0][:4], parts[0][4:6], parts[0][6:]]
    named = [index for index, part in enumerate(parts) if part[:3] in _MONTHS]
    if len(parts) != 3 or len(named) > 1 or sum(part.isdigit() and len(part) <= 4 for part in parts) + len(named) != 3:
        return []
    found = []
    for year, month, day in ((0, 1, 2), (2, 1, 0), (2, 0, 1), (0, 2, 1)):
        if (named and named != [month]) or len(parts[year]) not in (2, 4) or len(parts[day]) > 2:
            continue
        with suppress(ValueError):
            number = _MONTHS.index(parts[month][:3]) + 1 if named else int(parts[month])
            found.append(date(_full_year(parts[year]), number, int(parts[day])))
    return found


def read_date(text: str) -> date | None:
    return next(iter(readings(text)), None)


def read_birth(text: str) -> str | None:
    """`YYYY-MM-DD`, `YYYY` where only the year is given, empty for a blank, and None if it is no date."""
    if not text.strip("0/.- "):
        return ""
    if year := re.fullmatch(r"(?:00?\W00?\W)?([12][0-9]{3})(?:\W+(?:00?|[0-9]{2}\W+00))?(?:\W+00?)?\W*", text.strip()):
        return year[1]
    day = read_date(text)
    return day.isoformat() if day else None


def _full_year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) == 4 else year + (2000 if year < 50 else 1900)
