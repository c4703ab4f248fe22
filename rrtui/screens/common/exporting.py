"""Getting things out: files and the clipboard."""

from pathlib import Path

from rrtui.desk.files import file_stem
from rrtui.screens.commands import command
from rrtui.screens.section import Section
from rrtui.screens.widgets.files import FilePicker, short
from rrtui.screens.widgets.picker import Option, Picker


@command(Section, "x", "Export", "Writes a rating report, a workbook, PGN or CSV.", footer="export", place=70)
async def export_file(view: Section) -> None:
    from rrtui.desk.exporting import export
    from rrtui.formats.exports import FORMATS, Request

    event, tournament, formats = view.event, view.tournament, {format.key: format for format in FORMATS}
    whole, shown = Request(event, tournament), Request(event, tournament, shown=view.grid.table)
    requests = [(key, whole, "all rounds") for key in ("trf", "trf16", "xlsx", "pgn")]
    if view.round:
        requests += [(key, Request(event, tournament, view.round), f"round {view.round}") for key in ("xlsx", "pgn")]
    requests += [(key, shown, view.grid.table.title.lower()) for key in ("xlsx", "csv", "text")]
    options = (Option((formats[key], request, what), formats[key].title, what) for key, request, what in requests)
    format, request, what = await view.ask(Picker("Export", options))
    name = file_stem(tournament.name if request is whole else f"{tournament.name} {what}") + format.suffix

    async def write(path: Path) -> None:
        await view.work("Writing", lambda _: export(request, format, path, view.desk.path))
        view.say(" ".join([f"Wrote {short(path)}.", *request.warnings]))

    await view.insist(FilePicker(f"Save {format.title}", [format.suffix], save_as=view.desk.path.parent / name), write)


@command(Section, "y", "Copy as text", "Puts this table on your own clipboard, over SSH too.", place=71)
def copy_text(view: Section) -> None:
    from rrtui.formats.text import as_text

    view.shell.terminal.copy_to_clipboard(f"{view.tournament.name}\n{as_text(view.grid.table)}")
    view.say(f"Copied: {view.grid.table.title}. If your terminal does not allow that, x saves it as text.")
