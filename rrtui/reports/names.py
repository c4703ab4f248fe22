"""How entries are named in tables."""

from rrtui.model.event import Event
from rrtui.model.person import Entry


def titled_name(event: Event, entry: Entry) -> str:
    """`GM Åkesson, Jörgen`."""
    person = event.person_of(entry)
    return f"{person.title} {person.name}" if person and person.title else event.name_of(entry)
