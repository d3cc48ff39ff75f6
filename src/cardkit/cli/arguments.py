"""The arguments that mean the same in both games."""

from cardkit.cli.usage import Arguments
from cardkit.core.messages import msg
from cardkit.core.text import Text


def add_files(parser: Arguments, metavar: str = "FILE") -> None:
    """Add the files to read."""
    parser.add_argument(
        "files", nargs="*", metavar=metavar, help=msg("a file, a folder, or - for stdin")
    )


def add_output(parser: Arguments, help: Text, metavar: str = "FILE") -> None:
    """Add `-o` and `--force`."""
    parser.add_argument("-o", "--output", metavar=metavar, help=help)
    add_force(parser, "-o")


def add_force(parser: Arguments, writer: Text) -> None:
    """Add `--force`, for the option that writes a file."""
    help = msg("let {option} replace a file", option=writer)
    parser.add_argument("--force", action="store_true", help=help)
