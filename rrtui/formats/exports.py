"""The kinds of file that a tournament can be written as."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from rrtui.formats.pgn import write_pgn
from rrtui.formats.text import as_csv, as_text
from rrtui.formats.trf.writer import write_trf
from rrtui.formats.xlsx import as_workbook
from rrtui.model.event import Event
from rrtui.model.tournament import Tournament
from rrtui.reports.catalogue import build, find_report
from rrtui.reports.table import Table

_USUAL_REPORTS = ("start-list", "pairings", "standings", "crosstable")


@dataclass(frozen=True)
class Request:
    event: Event
    tournament: Tournament
    round: int | None = None
    """None for all rounds."""
    reports: Sequence[str] = ()
    """Keys from the catalogue; by default the format's usual ones."""
    shown: Table | None = None
    """The table on screen, to be written in place of any reports."""
    warnings: list[str] = field(default_factory=list)
    """For the format to add to."""

    @property
    def rounds(self) -> Sequence[int]:
        return range(1, self.tournament.last_round + 1) if self.round is None else [self.round]

    def tables(self, usual: Sequence[str] = _USUAL_REPORTS) -> list[tuple[str, Table]]:
        """Each with a short name."""
        if self.shown:
            return [(self.shown.title, self.shown)]
        found = []
        for key in self.reports or usual:
            report = find_report(self.event, self.tournament, key)
            if report.area == "pairings":
                found += [(f"Round {n}", build(key, self.event, self.tournament, n)) for n in self.rounds]
            else:
                found.append((report.title, build(key, self.event, self.tournament, self.round)))
        return found


@dataclass(frozen=True)
class Format:
    key: str
    suffix: str
    title: str
    write: Callable[[Request], bytes]


def _trf(request: Request, edition: int) -> bytes:
    tournament = request.tournament if request.round is None else request.tournament.through(request.round)
    return write_trf(request.event, tournament, edition=edition).encode()


def _csv(request: Request) -> bytes:
    return "\n".join(as_csv(table) for _, table in request.tables(["standings"])).encode()


FORMATS = (
    Format("trf", ".trf", "Rating report (TRF-2026)", lambda request: _trf(request, 2026)),
    Format("trf16", ".trf", "Rating report (TRF-16)", lambda request: _trf(request, 2016)),
    Format("xlsx", ".xlsx", "Workbook", lambda request: as_workbook(request.tournament.name, request.tables())),
    Format("pgn", ".pgn", "PGN", lambda r: write_pgn(r.event, r.tournament, r.rounds).encode()),
    Format("csv", ".csv", "CSV", _csv),
    Format("text", ".txt", "Plain text", lambda r: "\n".join(as_text(table) for _, table in r.tables()).encode()),
)
"""The first with a suffix is the one that the suffix alone stands for."""
