"""The side panel's card of the player, or players, under the cursor."""

from rrtui.model.person import Entry
from rrtui.model.result import SYMBOLS, show_points
from rrtui.reports.names import titled_name
from rrtui.screens.section import PANELS, Section
from rrtui.screens.widgets.lines import Line, fit, spread


def card_lines(view: Section, entry: Entry, width: int) -> list[Line]:
    event, tournament, person = view.event, view.tournament, view.event.person_of(entry)
    facts = [f"No. {entry.number}", entry.rating, *((person.federation, person.club) if person else ())]
    lines = [
        spread(
            [(titled_name(event, entry), "strong")], [(f" {show_points(tournament.points(entry.id))}", "key")], width
        ),
        [(fit(" · ".join(str(fact) for fact in facts if fact), width), "muted")],
    ]
    for game in tournament.games_of(entry.id)[-11:]:
        own, other = game.seen_by(entry.id)
        colour = " " if other is None or not game.coloured else "w" if own is game.white else "b"
        names = " & ".join(event.name_of(tournament.entries[e]) for e in other.entries) if other else str(own.outcome)
        scored = SYMBOLS.get(own.outcome) or show_points(tournament.scoring.points(own.outcome)) if own.outcome else "…"
        left = [(f"{game.round or '':>2} {colour} ", "muted"), (names, "" if other else "muted")]
        lines.append(spread(left, [(f" {scored}", "strong")], width))
    return lines


def _cards(view: Section, width: int) -> list[Line]:
    cards = [card_lines(view, view.tournament.entries[entry], width) for entry in view.entries_at_cursor()[:2]]
    return [line for card in cards for line in ([], *card)][1:]


PANELS.append(_cards)
