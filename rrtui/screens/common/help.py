"""Help, the command palette, the theme and leaving: the commands of every view, the start screen too."""

from itertools import groupby

from rrtui.desk.preferences import set_preference
from rrtui.screens.commands import command, commands_of
from rrtui.screens.view import View
from rrtui.screens.widgets.dialog import Notice
from rrtui.screens.widgets.lines import Line, fit, wrap
from rrtui.screens.widgets.picker import Option, Picker

_KEYS = 14


@command(View, "? f1", "Help", "Explains this screen and lists its keys.", footer="help", place=99)
async def show_help(view: View) -> None:
    commands = commands_of(view)

    def text(width: int) -> list[Line]:
        lines = wrap(view.about, width)
        for scope, group in groupby(commands, key=lambda c: c.scope.title):
            lines += [[], [(f"In {scope}" if scope else "Everywhere", "heading")]]
            for each in (each for each in group if each.keys):
                first, *rest = wrap(f"{each.title}. {each.help}", width - _KEYS)
                start = [(each.title + ".", "strong"), (first[0][0][len(each.title) + 1 :], "")]
                lines.append([(fit(each.all_keys, _KEYS), "key"), *start])
                lines += [[(" " * _KEYS, ""), *line] for line in rest]
        moving = "↑ ↓ PgUp PgDn Home End move; < and > show columns that do not fit. ctrl+p has more commands."
        return [*lines, [], *wrap(moving, width, "muted")]

    await view.ask(Notice(f"Help: {view.title}", text))


@command(
    View, "ctrl+p", "All commands", "Lists everything that can be done here, to search.", footer="commands", place=95
)
async def palette(view: View) -> None:
    commands = [each for each in commands_of(view) if each.run is not palette]
    picker = Picker("Commands", (Option(each, each.title, each.help, each.key_label) for each in commands))
    picker.width = 120
    if flow := (await view.ask(picker)).run(view):
        await flow


@command(View, "", "Light or dark", "Switches the colours, and remembers the choice.", place=90)
def switch_theme(view: View) -> None:
    view.shell.theme = "light" if view.shell.theme == "dark" else "dark"
    set_preference("theme", view.shell.theme)


@command(View, "ctrl+q", "Quit", "Everything is already saved.", place=98)
def leave(view: View) -> None:
    view.shell.terminal.leave()
