"""Getting about: sections, tournaments and rows."""

from functools import partial

from rrtui.model.errors import Refusal
from rrtui.model.text import fold, is_whole, matches
from rrtui.reports.table import Table
from rrtui.screens.commands import command
from rrtui.screens.section import Section
from rrtui.screens.widgets.dialog import Prompt
from rrtui.screens.workspace import TABS, Tab


def _step_section(view: Section, step: int) -> None:
    keys = [tab.key for tab in view.workspace.tabs]
    view.workspace.show(keys[(keys.index(view.workspace.tab) + step) % len(keys)])


def _show(view: Section, tab: Tab) -> None:
    view.workspace.show(tab.key)


def _has_tab(view: Section, tab: Tab) -> bool:
    return tab.when(view.event)


def _step_tournament(view: Section, step: int) -> None:
    ids = [tournament.id for tournament in view.event.tournaments]
    view.workspace.show(tournament=ids[(ids.index(view.tournament_id) + step) % len(ids)])


def _several(view: Section) -> bool:
    return len(view.event.tournaments) > 1


command(Section, "tab", "Next section", "Moves along the tabs at the top.", footer="section", place=60)(
    partial(_step_section, step=1)
)
command(Section, "shift+tab", "Previous section", "Moves back along the tabs.", place=61)(
    partial(_step_section, step=-1)
)
for _number, _tab in enumerate(TABS, 2):
    command(Section, f"f{_number}", f"Go to {_tab.title}", "", place=62, when=partial(_has_tab, tab=_tab))(
        partial(_show, tab=_tab)
    )
command(Section, "]", "Next tournament", "Stays in the same section.", place=66, when=_several)(
    partial(_step_tournament, step=1)
)
command(Section, "[", "Previous tournament", "", place=67, when=_several)(partial(_step_tournament, step=-1))


@command(Section, "/", "Find", "Goes to a row by its number or part of a name.", footer="find", place=30)
async def find(view: Section) -> None:
    def locate(query: str) -> int:
        if not query.strip():
            return view.grid.cursor
        if (index := _row_matching(view.grid.table, query.strip())) is None:
            raise Refusal(f"Nothing here matches “{query.strip()}”.")
        view.grid.move_to(index)
        return index

    def preview(query: str) -> str:
        locate(query)
        return ""

    await view.ask(Prompt("Find", locate, placeholder="a number or part of a name", preview=preview))


def _row_matching(table: Table, query: str) -> int | None:
    """A number is looked for in the first column; a word that starts a name beats one inside it."""
    inside = None
    for index, row in enumerate(table.rows):
        if is_whole(query):
            if row.cells[0] == int(query):
                return index
        elif row.tone != "heading":
            for name in (cell for c, cell in zip(table.columns, row.cells, strict=True) if c.stretch):
                if isinstance(name, str) and matches(query, name):
                    if f" {fold(query.split()[0])}" in f" {fold(name)}":
                        return index
                    inside = index if inside is None else inside
    return inside
