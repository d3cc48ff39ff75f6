"""The `cardkit` command. It parses arguments, calls the library and shows the result."""

import sys
from collections.abc import Sequence

from cardkit.cli import output, streams
from cardkit.cli.language import language_of
from cardkit.cli.parser import parse_command
from cardkit.core.errors import CardkitError, IllegalError
from cardkit.core.io.files import reason
from cardkit.core.messages import msg
from cardkit.core.text import Lang


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    streams.prepare()
    words = list(sys.argv[1:] if argv is None else argv)
    lang = language_of(words)
    try:
        status = _run(words, lang)
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = output.INTERRUPTED
    except MemoryError:  # Python would exit with 1, which means "illegal".
        streams.complain(msg("out of memory"), lang)
        status = output.UNREADABLE
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            streams.complain(msg("cannot write the output: {reason}", reason=reason(error)), lang)
        status = output.UNREADABLE
    streams.release()
    return status


def _run(words: list[str], lang: Lang) -> int:
    try:
        args = parse_command(words, lang)
    except SystemExit as stop:  # argparse exits after printing help or a usage error.
        return output.UNREADABLE if stop.code else output.DONE
    try:
        status: int = args.run(args)
    except CardkitError as error:
        streams.complain(error.wording, lang)
        return output.ILLEGAL if isinstance(error, IllegalError) else output.UNREADABLE
    return status
