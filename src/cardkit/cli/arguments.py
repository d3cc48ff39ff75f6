"""The arguments that mean the same in both games."""

from argparse import ArgumentParser


def add_files(parser: ArgumentParser, metavar: str = "FILE") -> None:
    """Add the files to read."""
    parser.add_argument(
        "files", nargs="*", metavar=metavar, help="a file, a folder, or - for stdin"
    )


def add_lang(parser: ArgumentParser) -> None:
    """Add `--lang`."""
    parser.add_argument("--lang", choices=["en", "ja"], default="en", help="of card names")


def add_output(parser: ArgumentParser, help: str, metavar: str = "FILE") -> None:
    """Add `-o` and `--force`."""
    parser.add_argument("-o", "--output", metavar=metavar, help=help)
    add_force(parser, "-o")


def add_force(parser: ArgumentParser, writer: str) -> None:
    """Add `--force`, for the option that writes a file."""
    parser.add_argument("--force", action="store_true", help=f"let {writer} replace a file")
