"""The team records of a report."""

from rrtui.formats.trf.reader import Imported
from rrtui.formats.trf.records import Report
from rrtui.model.errors import BadInput
from rrtui.model.event import Event


def read_teams(report: Report, event: Event) -> Imported:
    raise BadInput(f"{report.source} is a team tournament, which this rrtui cannot import.")
