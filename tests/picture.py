"""Draw the README's picture from a run in a real terminal: `python -m tests.picture`."""

import shlex
import sys
from io import StringIO
from pathlib import Path

import pexpect
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

ROOT = Path(__file__).parents[1]
PICTURE = ROOT / "docs/terminal.svg"
_WIDTH = 100
_COMMANDS = [
    "rso validate docs/examples/entry.txt docs/examples/sparks.txt",
    "rakutan score docs/examples/rakutan/results.toml",
]
# Rich's own template fetches a font from another host.
_TEMPLATE = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">
<style>
.{unique_id}-matrix {{
    font-family: Menlo, Consolas, "DejaVu Sans Mono", monospace;
    font-size: {char_height}px;
}}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">
{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g>
</g>
</svg>
"""


def _run(command):
    # Not the caller's environment, whose NO_COLOR or COLUMNS would change the picture.
    env = {"TERM": "xterm-256color", "PYTHONUTF8": "1", "PYTHONPATH": ":".join(sys.path)}
    words = ["-m", "cardkit", *shlex.split(command)]
    size = (50, _WIDTH)
    with pexpect.spawn(sys.executable, words, cwd=ROOT, env=env, dimensions=size) as child:
        return Text.from_ansi(child.read().decode().replace("\r\n", "\n").rstrip())


def draw():
    """The SVG of what the commands print today."""
    console = Console(file=StringIO(), record=True, width=_WIDTH)
    runs = (Text.assemble(("$ ", "green"), (f"cardkit {c}\n", "bold"), _run(c)) for c in _COMMANDS)
    console.print(Text("\n\n").join(runs))
    return console.export_svg(title="", theme=MONOKAI, code_format=_TEMPLATE, unique_id="t")


if __name__ == "__main__":
    PICTURE.write_text(draw(), encoding="utf-8")
