"""Recording a result from anywhere: what the profile asks first, and the preview of a late correction."""

from functools import partial

from rrtui.actions.absences import set_absence
from rrtui.actions.consequences import follow_through
from rrtui.actions.corrections import correct_for_rating, goes_to_report_only, is_correction, shifts
from rrtui.actions.done import Step
from rrtui.actions.results import place_of, set_result
from rrtui.desk import clock
from rrtui.model.event import Event
from rrtui.model.game import Game
from rrtui.model.result import Outcome, Result, show_points
from rrtui.model.text import listed
from rrtui.model.tournament import Tournament
from rrtui.reports.table import Column, Row, Table
from rrtui.screens.offers import Offer, commit_after_preview
from rrtui.screens.profiles import denial, profiles
from rrtui.screens.section import Section
from rrtui.screens.widgets.dialog import Confirm

_SHIFTS = (Column("name", "Name", stretch=True), Column("points", "Points"), Column("place", "Place"))


async def record(
    view: Section,
    tournament: Tournament,
    game: Game,
    result: Result | None,
    rated: bool = True,
    everywhere: bool = False,
) -> None:
    """`everywhere` corrects the standings even where FIDE mode would correct the rating report alone."""
    step: Step = partial(set_result, tournament_id=tournament.id, game_id=game.id, result=result, rated=rated)
    same = game.result is result and not game.white.corrected
    if not same:
        await allow_change(view, tournament, game, ask=not is_correction(tournament, game))
    if same or not is_correction(tournament, game):
        await view.commit(step)
        return
    before, then = view.event, step(view.event)
    after = follow_through(before, then, clock.now()).event
    table = await view.work("Working out the places", lambda _: _shifts_table(before, after, tournament))
    lead = f"{then.sentence} Later rounds stand."
    if goes_to_report_only(tournament, game) and not everywhere:
        step = partial(correct_for_rating, tournament_id=tournament.id, game_id=game.id, result=result)
        lead = (
            f"{step(before).sentence}\nThe changes below are NOT made; they take “Correct everywhere” under Enter,"
            " which leaves FIDE mode."
        )
    await commit_after_preview(view, step, f"Correct round {game.round}", table, lead, "correct")


async def allow_change(view: Section, tournament: Tournament, game: Game, ask: bool = True) -> None:
    """Returns if the profile lets this game's result, should it have one, be changed."""
    if game.result is None:
        return
    on_change = profiles(view).active.on_change
    if on_change == "deny":
        raise denial(view, "changing a result")
    if on_change == "ask" and ask:
        text = f"{place_of(tournament, game)} already has the result {game.result.text}."
        await view.ask(Confirm("Change the result?", text, "change it"))


async def offer_withdrawal(view: Section, tournament_id: int, game_id: int) -> str:
    """After a forfeit. Gives the key that was pressed, or `n` if there was nothing to ask."""
    tournament = view.event.tournament(tournament_id)
    game = tournament.games.get(game_id)
    if not game or game.parent or game.round != tournament.last_round or not (missing := no_shows(tournament, [game])):
        return "n"
    names = listed(view.event.name_of(tournament.entries[entry]) for entry in missing)
    key = await view.ask(Offer(view, f"Withdraw {names} from round {tournament.last_round + 1} on?", "withdraw"))
    if key == "y":
        await view.commit(lambda event: set_absence(event, tournament_id, missing, None, Outcome.ZERO_BYE))
    return key


def no_shows(tournament: Tournament, games: list[Game]) -> list[int]:
    """Those who forfeited one of these games, and are still due to be paired in the next round."""
    coming = tournament.last_round + 1
    if not tournament.system.is_swiss or coming > tournament.planned_rounds:
        return []
    lost = (e for game in games for side in game.sides if side.outcome is Outcome.FORFEIT_LOSS for e in side.entries)
    return [entry for entry in lost if not any(absence.covers(coming) for absence in tournament.absences_of(entry))]


def _shifts_table(before: Event, after: Event, tournament: Tournament) -> Table:
    def change(texts: list[str]) -> str:
        return " → ".join(dict.fromkeys(texts))

    rows = [
        Row((before.name_of(tournament.entries[entry]), change([*map(show_points, points)]), change([*map(str, rank)])))
        for entry, points, rank in shifts(before, after, tournament.id)
    ]
    return Table("Changes", _SHIFTS, rows, empty="No score and no place would change.")
