"""Validating, parsing, deck codes and starting up, on 500 different decks."""

import itertools
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import dgisim
import mtg_parser
from hearthstone import deckstrings, enums

from cardkit import rso
from tests import dressing
from tests.benchmarks.harness import COMMAND, Row, each, fresh, process, versus
from tests.samples import DECK_CARDS, random_deck

# Hisoutensoku is two cards, so a list of English names alone cannot hold it.
DECKS = [random_deck(seed, last_set=8) for seed in range(520)]
DECKS = [deck for deck in DECKS if all(c.name != "Hisoutensoku" for c in deck.cards)][:500]
ENGLISH_WORDS = (
    "Spring Winter cup league final entry draft rush tempo control combo burn my new budget revised"
)
JAPANESE_WORDS = "春 冬 大会 決勝 速攻 持久 試作 改良 新型 定番 最強 初心者 調整 本番 二号 予選"
DGISIM_START = [sys.executable, "-c", "import dgisim; dgisim.DefaultMode().all_cards()"]


def rows():
    yield from validation()
    yield from parsing()
    yield from codes()
    with tempfile.TemporaryDirectory() as folder:
        yield from starting(Path(folder))
        yield from events(Path(folder))


def dgisim_decks(count):
    mode, rng = dgisim.DefaultMode(), random.Random(0)
    characters = sorted(mode.all_chars(), key=lambda kind: kind.__name__)
    cards = sorted(mode.all_cards(), key=lambda kind: kind.__name__)
    for _ in range(count):
        bare = dgisim.MutableDeck(chars=rng.sample(characters, 3), cards={})
        fitting = [card for card in cards if card.valid_in_deck(bare)]
        while not mode.valid_deck(bare):
            bare.cards = dict.fromkeys(rng.sample(fitting, 15), 2)
        yield bare


def with_a_dozen_errors(deck, rng):
    unplayable = [card for card in DECK_CARDS if card.level > 2 and not deck.can_play(card)]
    kept = dict.fromkeys(list(deck.cards)[:4], 4)
    broken = rso.Deck(deck.characters, kept | dict.fromkeys(rng.sample(unplayable, 7), 2))
    assert len(rso.validate(broken).problems) >= 12
    return broken


def validation():
    assert all(rso.validate(deck).legal for deck in DECKS)
    theirs = each(dgisim.DefaultMode().valid_deck, list(dgisim_decks(len(DECKS))))
    built = [rso.build_deck(deck.characters, seed=n) for n, deck in enumerate(DECKS)]
    yield versus("Validate a built deck", each(rso.validate, built), "dgisim", theirs, 3)
    yield versus("Validate a random legal deck", each(rso.validate, DECKS), "dgisim", theirs, 3)
    rng = random.Random(0)
    broken = [with_a_dozen_errors(deck, rng) for deck in DECKS]
    yield versus("Validate, a dozen errors", each(rso.validate, broken), "dgisim", theirs)


def listed(deck):
    return (Counter(deck.characters) + Counter(deck.cards)).items()


def lines(template, head=""):
    def write(deck):
        return head + "".join(template(n, card) + "\n" for card, n in listed(deck))

    return write


def made_up(deck, words, gap=""):
    """A name that hardly any other deck has."""
    rng = random.Random(rso.format_deck(deck, "code"))
    return gap.join(rng.sample(words.split(), 3))


def blog(deck):
    leader, *others = (f"{c.name_ja}Lv{n}" for c, n in Counter(deck.characters).items())
    cards = "".join(f"≪{card.name_ja}≫:{n}\n" for card, n in deck.cards.items())
    lineup = " サポート:".join([leader, *others])
    return (
        f"デッキ名:「{made_up(deck, JAPANESE_WORDS)}」\nリーダー:{lineup}\n合計:14種40枚\n{cards}"
    )


def forum(deck):
    cards = "".join(f"- {card.name.lower()} x{n}\n" for card, n in deck.cards.items())
    return f"Characters: {deck.lineup}\n\nCards (40):\n{cards}"


def numbered(deck):
    rows = enumerate(listed(deck), 1)
    return "No.,カード名,枚数\n" + "".join(f"{row},{c.name_ja},{n}\n" for row, (c, n) in rows)


def sectioned(deck):
    kinds = itertools.groupby(deck.copies().items(), lambda pair: pair[0].kind)
    return "count,name\n" + "".join(
        f"{kind}s,\n" + "".join(f"{n},{card.name_ja}\n" for card, n in cards)
        for kind, cards in kinds
    )


def remarked(template, head="", word="remark "):
    """Every line has a remark of its own."""
    serial = itertools.count(100_000)
    return lines(lambda n, card: template.format(n, card, f"{word}{next(serial)}"), head)


def titled(deck):
    return f"{made_up(deck, ENGLISH_WORDS, ' ')}\n{PLAIN(deck)}"


PLAIN = lines(lambda n, card: f"{n} {card.name}")
FORMS = {
    "`3 name`": PLAIN,
    "`3x name`": lines(lambda n, card: f"{n}x {card.name}"),
    "the client's text": lambda deck: rso.format_deck(deck, "ffo"),
    "our text": rso.format_deck,
    "`name x3`": lines(lambda n, card: f"{card.name} x{n}"),
    "`name 3`": lines(lambda n, card: f"{card.name} {n}"),
    "`name 3枚`": lines(lambda n, card: f"{card.name_ja} {n}枚"),
    "a title on top": titled,
    "a Japanese blog's list": blog,
    "bullets in lower case": forum,
    "ids": lambda deck: rso.format_deck(deck, "ids"),
    "our CSV": lambda deck: rso.format_deck(deck, "csv"),
    "tabs with no header": lines(lambda n, card: f"{n}\t{card.name_ja}\tset {card.set}"),
    "a table with numbered rows": numbered,
    "a new comment on every line": remarked("{0} {1.name} # {2}"),
    "a new note in every row": remarked("{0},{1.id},{2}", "count,id,notes\n"),
    "our TOML": lambda deck: rso.format_deck(deck, "toml"),
    "a table with a space after each comma": lines(lambda n, c: f"{n}, {c.name_ja}"),
    "ids and names with no header": lines(lambda n, c: f"{c.id}\t{c.name_ja}\t{n}"),
    "a table with headings": sectioned,
    "new notes in Japanese": remarked("{0},{1.id},{2}", "枚数,id,メモ\n", "序盤の要！"),
    "new notes with no header": remarked("{0},{1.id},{2}"),
}


def parsing():
    def their_parse(text):
        return list(mtg_parser.parse_deck(text))

    # The peer reads only its own form, so it gets the same decks in that.
    their_lists = [PLAIN(deck) for deck in DECKS]
    assert sum(card.quantity for card in their_parse(their_lists[0])) == 44
    for form, write in FORMS.items():
        texts = [write(deck) for deck in DECKS]
        assert [rso.parse_deck(text) for text in texts] == DECKS, form
        ours, theirs = each(rso.parse_deck, texts), each(their_parse, their_lists)
        target = 2 if write is PLAIN else 1 / 20
        yield versus(f"Parse {form}", ours, "mtg_parser", theirs, target)


def codes():
    def encode(deck):
        return rso.format_deck(deck, "code")

    def their_encode(cards):
        return deckstrings.write_deckstring(cards, [7], enums.FormatType.FT_WILD)

    their_decks = [[(card.ffo_id, n) for card, n in deck.cards.items()] for deck in DECKS]
    ours, theirs = each(encode, DECKS), each(their_encode, their_decks)
    yield versus("Encode a deck code", ours, "hearthstone", theirs, 1.5)
    our_codes, their_codes = list(map(encode, DECKS)), list(map(their_encode, their_decks))
    assert list(map(rso.parse_deck, our_codes)) == DECKS
    ours, theirs = each(rso.parse_deck, our_codes), each(deckstrings.parse_deckstring, their_codes)
    yield versus("Decode a deck code", ours, "hearthstone", theirs, 1.5)


def starting(folder):
    path = folder / "deck.txt"
    path.write_text(PLAIN(DECKS[0]), encoding="utf-8")
    script = f"from cardkit import rso; assert rso.validate(rso.load_deck({str(path)!r})).legal"
    ours, theirs = fresh(sys.executable, "-c", script), fresh(*DGISIM_START)
    yield versus("Fresh process, one deck", ours, "dgisim's start", theirs, 1.3)
    command = [COMMAND, "rso", "validate", path]
    megabytes = process(*command)[1]
    job = f"The command, one deck ({megabytes:.0f} MB)"
    row = versus(job, fresh(*command), "dgisim's start", theirs, 1.3)
    row.within_limit = megabytes < 60
    yield row


def events(folder):
    """Ten times the entries may take ten times as long, and hardly more memory."""
    entries, first = folder / "entries", None
    entries.mkdir()
    for count in (200, 2_000):
        for index in range(count):
            suffix, data = dressing.dressed([DECKS[index % len(DECKS)]], random.Random(index))
            (entries / f"{index}{suffix}").write_bytes(data)
        seconds, megabytes = process(COMMAND, "rso", "event", entries, "-o", folder / f"{count}")
        first = first or (seconds, megabytes)
        is_flat = seconds <= 10 * first[0] and megabytes < 1.2 * first[1]
        job = f"`cardkit rso event`, {count:,} entries in mixed forms ({megabytes:.0f} MB)"
        yield Row(job, seconds, within_limit=is_flat)
