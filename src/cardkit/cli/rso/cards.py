"""The command `cardkit rso cards`."""

import re
from argparse import Namespace
from itertools import islice
from typing import Any

import attrs

from cardkit import CardkitError, rso
from cardkit.cli import output, streams
from cardkit.cli.rso import options
from cardkit.cli.rso.card_details import card_lines
from cardkit.cli.usage import Arguments
from cardkit.core.arguments import member_named
from cardkit.core.messages import msg, term
from cardkit.core.text import Lang, quoted
from cardkit.rso.building.search import SortField
from cardkit.rso.cards.card import levels_text, type_text
from cardkit.rso.decks.lineup import lineup_text
from cardkit.rso.words import KINDS

HELP = msg(
    """Search the cards, show one in full, or find the lineups that can play some.

examples:
  cardkit rso cards "Master Spark"
  cardkit rso cards --character Marisa --kind spell --cost ..3 --hv 4..
  cardkit rso cards --lineup "Yuyuko 2, Prismriver 2" --does draw --json
  cardkit rso cards --does "destroy the opponent's support" --sort cost --show-text
  cardkit rso cards --lineups-for "Final Spark" "Little Legion"

A number is 3, or a range: 2..4, ..3, 5.. (2-4 works too). In a pipe, the other
commands read the result as one copy of each card."""
)
_NUMBERS = ("cost", "level", "av", "iv", "hv")
_TITLES = (
    term("card list", "id"),
    term("card list", "name"),
    term("card list", "kind"),
    term("card list", "set"),
    term("card list", "requires"),
    term("card list", "cost"),
    term("card list", "av"),
    term("card list", "iv"),
    term("card list", "hv"),
    term("card list", "type"),
)
_LINEUPS_SHOWN = 200


def configure(parser: Arguments) -> None:
    parser.add_argument("name", nargs="*", help=msg("a card, or part of a name in either language"))
    parser.add_argument(
        "--kind", action="append", type=_in_english, choices=[kind.value for kind in rso.Kind]
    )
    types = dict.fromkeys(name.value for name in (*rso.SpellType, *rso.SupportType))
    parser.add_argument(
        "--type", type=_in_english, choices=list(types), help=msg("of spell or of support")
    )
    parser.add_argument(
        "--character", action="append", help=msg("her own cards and her team cards")
    )
    parser.add_argument("--set", type=_range, metavar="N")
    for number in _NUMBERS:
        parser.add_argument(f"--{number}", type=_range, metavar="N")
    parser.add_argument("--tag", help=msg("such as Doll"))
    parser.add_argument("--does", action="append", help=msg('such as heal or "destroy a support"'))
    parser.add_argument("--list-words", action="store_true", help=msg("list the words for --does"))
    parser.add_argument("--text", help=msg("words of the description"))
    parser.add_argument("--lineup", help=msg("only cards that this lineup can play"))
    parser.add_argument("--sort", choices=[field.value for field in SortField], default="id")
    parser.add_argument("--reverse", action="store_true", help=msg("sort from the highest"))
    parser.add_argument("--show-text", action="store_true", help=msg("with targets in brackets"))
    parser.add_argument(
        "--lineups-for", nargs="+", metavar="CARD", help=msg("list lineups instead")
    )
    parser.add_argument("--json", action="store_true", help=msg("one JSON object for each"))
    options.add_common(parser)


def run(args: Namespace) -> int:
    if args.list_words:
        return _show_words(args)
    pool = options.pool_of(args)
    rules = options.rules_of(args, pool)
    if args.lineups_for:
        return _show_lineups(args, pool, rules)
    found = _filtered(rso.search(pool=pool), args, rules)
    if name := " ".join(args.name):
        exact = [card for card in pool.names.find(name) if card in found]
        found = found.where(exact.__contains__) if exact else found.named(name)
        if not found and not rso.search(pool=pool).named(name):
            pool[name]  # This raises an error with suggestions.
    found = found.sorted_by(args.sort, reverse=args.reverse, lang=args.lang)
    if args.json:
        for card, text in found.descriptions(args.lang).items():
            facts = attrs.asdict(card, filter=lambda field, _: field.name != "abilities")
            output.print_json({"kind": card.kind} | facts | {"description": text})
    elif name and len(found) == 1:
        _show_card(found[0], pool, args.lang)
    elif args.show_text:
        texts = found.descriptions(args.lang).items()
        rows = ([*_row(card, args.lang), " ".join(text.splitlines())] for card, text in texts)
        output.print_table((*_TITLES, term("card list", "text")), rows, args.lang)
    else:
        output.print_table(_TITLES, (_row(card, args.lang) for card in found), args.lang)
    return output.DONE


def _in_english(text: str) -> str:
    """The value of a kind or a type that is named in any language. Any other text stays."""
    members = (member_named(text, enum) for enum in (rso.Kind, rso.SpellType, rso.SupportType))
    return str(next(filter(None, members), text))


def _range(text: str) -> range:
    match = re.fullmatch(r"(\d{1,4})?(\.\.|-)?(\d{1,4})?", text.strip())
    if not (match and (match[1] or match[3]) and (match[2] or not match[3])):
        raise CardkitError(
            msg("{text} is neither a number nor a range such as 2..4", text=quoted(text))
        )
    least = int(match[1] or 0)
    return range(least, int(match[3] or (9999 if match[2] else least)) + 1)


def _filtered(found: rso.Search[Any], args: Namespace, rules: rso.Ruleset) -> rso.Search[Any]:
    found = found.where(rules.most_copies)
    if args.kind:
        found = found.kind(*args.kind)
    if args.type:
        found = (found.spells if args.type in list(rso.SpellType) else found.supports)(args.type)
    if args.character:
        found = found.character(*args.character)
    if args.set is not None:
        found = found.in_set(*args.set[:1000])
    for number in _NUMBERS:
        if (span := getattr(args, number)) is not None:
            found = getattr(found, number)(at_least=span.start, at_most=span.stop - 1)
    if args.tag:
        found = found.tag(args.tag)
    for verb in args.does or ():
        found = found.does(verb)
    if args.text:
        found = found.described(args.text)
    return found.playable_by(args.lineup, rules) if args.lineup else found


def _row(card: rso.Card, lang: Lang) -> list[object]:
    requires = levels_text(card.requires, lang) if isinstance(card, rso.DeckCard) else ""
    numbers = [getattr(card, field, "") for field in ("cost", "av", "iv", "hv")]
    return [
        card.id,
        card.name_in(lang),
        KINDS[card.kind],
        card.set,
        requires,
        *numbers,
        type_text(card, lang),
    ]


def _show_words(args: Namespace) -> int:
    words = rso.search_words(args.lang)
    if args.json:
        for word in words:
            output.print_json(attrs.asdict(word))
    else:
        rows = ((word.group, word.key, ", ".join(word.spellings)) for word in words)
        output.print_table(
            (term("card list", "group"), term("card list", "key"), term("card list", "spellings")),
            rows,
            args.lang,
        )
    return output.DONE


def _show_card(card: rso.Card, pool: rso.Pool, lang: Lang) -> None:
    output.print_notes(card_lines(card, pool, lang), lang)
    output.print_for_pipe(f"{card.id} {card.name_in(lang)}")


def _show_lineups(args: Namespace, pool: rso.Pool, rules: rso.Ruleset) -> int:
    lineups = rso.lineups_for(args.lineups_for, rules=rules, pool=pool)
    for lineup in islice(lineups, _LINEUPS_SHOWN):
        text = lineup_text(lineup, args.lang)
        if args.json:
            output.print_json({"lineup": text, "characters": [card.id for card in lineup]})
        else:
            output.print_text(text)
    if next(lineups, None):
        levels = levels_text(rso.required_levels(args.lineups_for, pool=pool), args.lang)
        notice = msg(
            "these are the first {count} lineups; the cards need {levels}",
            count=_LINEUPS_SHOWN,
            levels=levels or msg("no level"),
        )
        streams.complain(notice, args.lang)
    return output.DONE
