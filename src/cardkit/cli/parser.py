"""The list of commands, and the parsing of a command line.

A command is a module with a message `HELP`, `configure(parser)` and `run(args)`. Only the
one that is asked for is imported, which keeps the start quick.
"""

import argparse
from functools import partial
from importlib import import_module

from cardkit.cli.usage import Parser
from cardkit.core.messages import joined, msg, term
from cardkit.core.text import Lang, Text, translate

_GAMES = {
    "rso": msg("Rumbling Spell Orchestra"),
    "rakutan": msg("Rakutan for Engineers"),
}
_COMMANDS = {
    "rso": {
        "validate": msg("find everything that is wrong with decklists"),
        "event": msg("check an event's entries, and write a page for each player"),
        "convert": msg("write decks in another format"),
        "cards": msg("search the cards, show one, or find lineups for some"),
        "build": msg("build a legal deck for a lineup"),
        "repair": msg("make a deck legal with the fewest changes"),
        "diff": msg("show how two decks differ"),
        "stats": msg("chart a deck, give its odds, or write its sheet"),
        "judge": msg("replay a record or a stated position, and explain it"),
        "simulate": msg("let agents play a matchup or a round robin"),
        "tune": msg("search for swaps that make a deck win more"),
        "play": msg("play in the terminal"),
    },
    "rakutan": {
        "cards": msg("show the set, or export it to type in your own"),
        "setup": msg("print a sheet to sort the real cards by"),
        "validate": msg("check a set, course decks or a dealt table"),
        "attempt": msg("say whether effort cards pass a course"),
        "score": msg("add up the scores of a real game"),
        "judge": msg("replay a record, up to its first illegal action"),
        "simulate": msg("let agents play many games, to balance a set"),
        "play": msg("play in the terminal"),
    },
}
_EXAMPLES = {
    "rso": ["validate entry.txt", "convert entry.txt --to code"],
    "rakutan": ["setup 4", "score results.toml"],
}
_STATUSES = msg(
    "exit status: 0 legal or done, 1 illegal, 2 unreadable or misused; the highest wins"
)


def parse_command(words: list[str], lang: Lang) -> argparse.Namespace:
    """Parse the words after `cardkit`. The result's `run` is the command's function."""
    if words[:1] == ["serve"]:
        return _parse(words[:1], words[1:], lang)
    if len(words) < 2 or words[1] not in _COMMANDS.get(words[0], ()):
        overview = _overview_parser(_version() if "--version" in words else "", lang)
        overview.parse_args(words)
        overview.error(translate(msg("put the game and the command first"), lang))
    return _parse(words[:2], words[2:], lang)


def _parse(command: list[str], rest: list[str], lang: Lang) -> argparse.Namespace:
    module = import_module(".".join(["cardkit.cli", *command]))
    description, _, epilog = translate(module.HELP, lang).partition("\n\n")
    name = " ".join(["cardkit", *command])
    parser = Parser(name, lang=lang, description=description, epilog=epilog)
    parser.set_defaults(run=module.run)
    module.configure(parser.arguments)
    return parser.parse_words(rest)


def _overview_parser(version: str, lang: Lang) -> Parser:
    """The parser for a line that names no command. It prints help, the version or an error."""
    say = partial(translate, lang=lang)
    parser = Parser(
        "cardkit",
        lang=lang,
        description=say(msg("Decks and rules of card games.")),
        allow_abbrev=False,
        epilog=say(_epilog(*_GAMES)),
    )
    parser.arguments.add_argument(
        "--version",
        action="version",
        version=version,
        help=msg("show program's version number and exit"),
    )
    games = parser.add_subparsers(title=say(term("help", "games")), metavar="GAME", required=True)
    for game, title in _GAMES.items():
        of_game = games.add_parser(game, lang=lang, help=say(title), epilog=say(_epilog(game)))
        commands = of_game.add_subparsers(
            title=say(term("help", "commands")), metavar="COMMAND", required=True
        )
        for name, summary in _COMMANDS[game].items():
            commands.add_parser(name, lang=lang, help=say(summary))
    games.add_parser("serve", lang=lang, help=say(msg("open both games in a browser")))
    return parser


def _epilog(*games: str) -> Text:
    examples = (f"  cardkit {game} {line}" for game in games for line in _EXAMPLES[game])
    return joined([term("help", "examples:"), *examples, "", _STATUSES], "\n")


def _version() -> str:
    from importlib.metadata import version  # It is slow to import.

    return f"cardkit {version('cardkit')}"
