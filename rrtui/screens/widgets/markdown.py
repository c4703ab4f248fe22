"""Markdown as lines."""

import io
import re

from rich.console import Console
from rich.markdown import Markdown
from rich.segment import Segment

from rrtui.screens.widgets.lines import Line


def markdown_lines(text: str, width: int) -> list[Line]:
    """Without pictures, and with links as their words."""
    text = re.sub(r"\[([^\]]+)\]\([^)]+\)", r"\1", re.sub(r"!\[[^\]]*\]\([^)]+\)", "", text))
    console = Console(file=io.StringIO(), width=width, color_system="truecolor", legacy_windows=False)
    return [
        [(segment.text, _style(segment)) for segment in line]
        for line in console.render_lines(Markdown(text), pad=False)
    ]


def _style(segment: Segment) -> str:
    style = segment.style
    if not style or not segment.text.strip():
        return ""
    if not segment.text.strip("─━ "):
        return "faint"
    return "heading" if style.underline else "accent" if style.color else "strong" if style.bold else ""
