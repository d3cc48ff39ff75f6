"""The list of commands, and the parsing of a command line.

A command is a module with a docstring for `--help`, `configure(parser)` and `run(args)`. Only the
one that is asked for is imported, which keeps the start quick.
"""

import argparse
from importlib import import_module

_RAW = argparse.RawDescriptionHelpFormatter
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


def parse_command(words: list[str]) -> argparse.Namespace:
    """Parse the words after `cardkit`. The result's `run` is the command's function."""
    if len(words) < 2 or words[1] not in _COMMANDS.get(words[0], ()):
        overview = _overview_parser(_version() if "--version" in words else "")
        overview.parse_args(words)
        overview.error("put the game and the command first")
    game, name, *rest = words
    module = import_module(f"cardkit.cli.{game}.{name}")
    description, _, epilog = (module.__doc__ or "").partition("\n\n")
    parser = argparse.ArgumentParser(
        f"cardkit {game} {name}", description=description, epilog=epilog, formatter_class=_RAW
    )
    parser.set_defaults(run=module.run)
    module.configure(parser)
    # Options may stand among the files, except that `--` must keep its meaning.
    return parser.parse_args(rest) if "--" in rest else parser.parse_intermixed_args(rest)


def _overview_parser(version: str) -> argparse.ArgumentParser:
    """The parser for a line that names no command. It prints help, the version or an error."""
    parser = argparse.ArgumentParser(
        "cardkit",
        description="Decks and rules of card games.",
        allow_abbrev=False,
        epilog=_epilog(*_GAMES),
        formatter_class=_RAW,
    )
    parser.add_argument("--version", action="version", version=version)
    games = parser.add_subparsers(title="games", metavar="GAME", required=True)
    for game, title in _GAMES.items():
        of_game = games.add_parser(game, help=title, epilog=_epilog(game), formatter_class=_RAW)
        commands = of_game.add_subparsers(title="commands", metavar="COMMAND", required=True)
        for name, summary in _COMMANDS[game].items():
            commands.add_parser(name, help=summary)
    return parser


def _epilog(*games: str) -> str:
    examples = (f"  cardkit {game} {line}" for game in games for line in _EXAMPLES[game])
    return "\n".join(["examples:", *examples, "", _STATUSES])


def _version() -> str:
    from importlib.metadata import version  # It is slow to import.

    return f"cardkit {version('cardkit')}"
