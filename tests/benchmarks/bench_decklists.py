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
        yield from folders(Path(folder))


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
    yield versus("Validate a built deck", each(rso.validate, built), "dgisim", theirs, 5)
    yield versus("Validate a random legal deck", each(rso.validate, DECKS), "dgisim", theirs, 5)
    rng = random.Random(0)
    broken = [with_a_dozen_errors(deck, rng) for deck in DECKS]
    yield versus("Validate, a dozen errors", each(rso.validate, broken), "dgisim", theirs, 1)


def listed(deck):
    return (Counter(deck.characters) + Counter(deck.cards)).items()


def lines(template, head=""):
    def write(deck):
        return head + "".join(template(n, card) + "\n" for card, n in listed(deck))

    return write


def made_up(deck, words, gap=""):
    """A name that hardly any other deck has, since a pool remembers the lines that it has met."""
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
    """Every line has a remark of its own, so that none is ever met twice."""
    serial = itertools.count(100_000)
    return lines(lambda n, card: template.format(n, card, f"{word}{next(serial)}"), head)


def titled(deck):
    return f"{made_up(deck, ENGLISH_WORDS, ' ')}\n{PLAIN(deck)}"


PLAIN = lines(lambda n, card: f"{n} {card.name}")
FORMS = {
    "`3 name`": (PLAIN, 2),
    "`3x name`": (lines(lambda n, card: f"{n}x {card.name}"), 2),
    "the client's text": (lambda deck: rso.format_deck(deck, "ffo"), 1),
    "our text": (rso.format_deck, 1),
    "`name x3`": (lines(lambda n, card: f"{card.name} x{n}"), 1),
    "`name 3`": (lines(lambda n, card: f"{card.name} {n}"), 1),
    "`name 3枚`": (lines(lambda n, card: f"{card.name_ja} {n}枚"), 1),
    "a title on top": (titled, 1),
    "a Japanese blog's list": (blog, 1),
    "bullets in lower case": (forum, 1),
    "ids": (lambda deck: rso.format_deck(deck, "ids"), 1),
    "our CSV": (lambda deck: rso.format_deck(deck, "csv"), 1),
    "tabs with no header": (lines(lambda n, card: f"{n}\t{card.name_ja}\tset {card.set}"), 1),
    "a table with numbered rows": (numbered, 1),
    "a new comment on every line": (remarked("{0} {1.name} # {2}"), 1),
    "a new note in every row": (remarked("{0},{1.id},{2}", "count,id,notes\n"), 1),
    "our TOML": (lambda deck: rso.format_deck(deck, "toml"), 1),
    "a table with a space after each comma": (lines(lambda n, c: f"{n}, {c.name_ja}"), 1),
    "ids and names with no header": (lines(lambda n, c: f"{c.id}\t{c.name_ja}\t{n}"), 1),
    # The slowest tables that we know. They are under 1x, and are timed to show by how much.
    "a table with headings": (sectioned, None),
    "new notes in Japanese": (remarked("{0},{1.id},{2}", "枚数,id,メモ\n", "序盤の要！"), None),
    "new notes with no header": (remarked("{0},{1.id},{2}"), None),
}


def first_sight(texts):
    """A pool remembers spellings, so each round has a new one, with only its indexes built."""

    def measure():
        pool = rso.Pool(rso.standard_pool())
        for text in texts[:20]:
            rso.parse_deck(text, pool=pool)
        return each(lambda text: rso.parse_deck(text, pool=pool), texts[20:])()

    return measure


def parsing():
    def their_parse(text):
        return list(mtg_parser.parse_deck(text))

    # The peer reads only its own form, so it gets the same decks in that.
    their_lists = [PLAIN(deck) for deck in DECKS]
    assert sum(card.quantity for card in their_parse(their_lists[0])) == 44
    for form, (write, target) in FORMS.items():
        texts = [write(deck) for deck in DECKS]
        assert [rso.parse_deck(text) for text in texts] == DECKS, form
        ours, theirs = first_sight(texts), each(their_parse, their_lists)
        yield versus(f"Parse {form}", ours, "mtg_parser", theirs, target)


def codes():
    def encode(deck):
        return rso.format_deck(deck, "code")

    def their_encode(cards):
        return deckstrings.write_deckstring(cards, [7], enums.FormatType.FT_WILD)

    their_decks = [[(card.ffo_id, n) for card, n in deck.cards.items()] for deck in DECKS]
    ours, theirs = each(encode, DECKS), each(their_encode, their_decks)
    yield versus("Encode a deck code", ours, "hearthstone", theirs, 2)
    our_codes, their_codes = list(map(encode, DECKS)), list(map(their_encode, their_decks))
    assert list(map(rso.parse_deck, our_codes)) == DECKS
    ours, theirs = each(rso.parse_deck, our_codes), each(deckstrings.parse_deckstring, their_codes)
    yield versus("Decode a deck code", ours, "hearthstone", theirs, 2)


def starting(folder):
    path = folder / "deck.txt"
    path.write_text(PLAIN(DECKS[0]), encoding="utf-8")
    script = f"from cardkit import rso; assert rso.validate(rso.load_deck({str(path)!r})).legal"
    ours, theirs = fresh(sys.executable, "-c", script), fresh(*DGISIM_START)
    yield versus("Fresh process, one deck", ours, "dgisim's start", theirs, 2)
    command = [COMMAND, "rso", "validate", path]
    megabytes = process(*command)[1]
    job = f"The command, one deck ({megabytes:.0f} MB)"
    row = versus(job, fresh(*command), "dgisim's start", theirs, 1.5)
    row.within_limit = megabytes < 60
    yield row


def folders(folder):
    forms = [write for write, _ in FORMS.values()]
    peaks = []
    for count in (1_000, 10_000):
        for index in range(count):
            text = forms[index % len(forms)](DECKS[index % len(DECKS)])
            (folder / f"{index}.txt").write_text(text, encoding="utf-8")
        seconds, megabytes = min(process(COMMAND, "rso", "validate", folder) for _ in range(3))
        peaks.append(megabytes)
        job = f"The command, {count:,} lists of all forms ({megabytes:.0f} MB)"
        yield Row(job, seconds, within_limit=megabytes < 1.2 * peaks[0])
