"""The `cardkit` command. It parses arguments, calls the library and shows the result.

A command is a module with a docstring for `--help`, `configure(parser)` and `run(args)`. Only the
one that is asked for is imported, which keeps the start quick.
"""

import argparse
import atexit
import gc
import sys
from collections.abc import Sequence
from importlib import import_module

from cardkit.cli import output, streams
from cardkit.core.errors import CardkitError, IllegalError
from cardkit.core.io.files import reason

_GARBAGE_THRESHOLD = 50_000
_GAMES = {
    "rso": "Rumbling Spell Orchestra",
    "rakutan": "Rakutan for Engineers",
}
_COMMANDS = {
    "rso": {
        "validate": "find everything that is wrong with decklists",
        "event": "check an event's entries, and write a page for each player",
        "convert": "write decks in another format",
        "cards": "search the cards, show one, or find lineups for some",
        "build": "build a legal deck for a lineup",
        "repair": "make a deck legal with the fewest changes",
        "diff": "show how two decks differ",
        "stats": "chart a deck, give its odds, or write its sheet",
        "judge": "replay a record or a stated position, and explain it",
        "simulate": "let agents play a matchup or a round robin",
        "tune": "search for swaps that make a deck win more",
        "play": "play in the terminal",
    },
    "rakutan": {
        "cards": "show the set, or export it to type in your own",
        "setup": "print a sheet to sort the real cards by",
        "validate": "check a set, course decks or a dealt table",
        "attempt": "say whether effort cards pass a course",
        "score": "add up the scores of a real game",
        "judge": "replay a record, up to its first illegal action",
        "simulate": "let agents play many games, to balance a set",
        "play": "play in the terminal",
    },
}
_EXAMPLES = {
    "rso": ["validate entry.txt", "convert entry.txt --to code"],
    "rakutan": ["setup 4", "score results.toml"],
}
_STATUSES = "exit status: 0 legal or done, 1 illegal, 2 unreadable or misused; the highest wins"


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    if argv is None:  # the process is ours
        # Looking for garbage among imports and cards, early and at exit, is a tenth of a short run.
        gc.set_threshold(_GARBAGE_THRESHOLD)
        atexit.register(gc.freeze)
    streams.prepare()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = output.INTERRUPTED
    except MemoryError:  # Python's own status for it, 1, would say "illegal"
        streams.complain("out of memory")
        status = output.UNREADABLE
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            streams.complain(f"cannot write the output: {reason(error)}")
        status = output.UNREADABLE
    streams.release()
    return status


def _run(words: list[str]) -> int:
    try:
        args = _parse(words)
    except SystemExit as stop:  # after --help or a usage line, which are output like any other
        return output.UNREADABLE if stop.code else output.DONE
    try:
        status: int = args.run(args)
    except CardkitError as error:
        streams.complain(str(error))
        return output.ILLEGAL if isinstance(error, IllegalError) else output.UNREADABLE
    return status


def _parse(words: list[str]) -> argparse.Namespace:
    raw = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        "cardkit",
        description="Decks and rules of card games.",
        allow_abbrev=False,
        epilog=_epilog(*_GAMES),
        formatter_class=raw,
    )
    version = _version() if "--version" in words else ""
    parser.add_argument("--version", action="version", version=version)
    games = parser.add_subparsers(title="games", metavar="GAME", required=True)
    for game, title in _GAMES.items():
        of_game = games.add_parser(game, help=title, epilog=_epilog(game), formatter_class=raw)
        commands = of_game.add_subparsers(title="commands", metavar="COMMAND", required=True)
        for name, summary in _COMMANDS[game].items() if words[:1] == [game] else ():
            command = commands.add_parser(name, help=summary, formatter_class=raw)
            if words[1:2] == [name]:
                module = import_module(f"cardkit.cli.{game}.{name}")
                command.description, _, command.epilog = (module.__doc__ or "").partition("\n\n")
                command.set_defaults(run=module.run)
                module.configure(command)
                # Options may stand among the files, except that `--` must keep its meaning.
                parse = command.parse_args if "--" in words else command.parse_intermixed_args
                return parse(words[2:])
    return parser.parse_args(words)


def _epilog(*games: str) -> str:
    examples = (f"  cardkit {game} {line}" for game in games for line in _EXAMPLES[game])
    return "\n".join(["examples:", *examples, "", _STATUSES])


def _version() -> str:
    from importlib.metadata import version  # slow to import, so only when asked for

    return f"cardkit {version('cardkit')}"
