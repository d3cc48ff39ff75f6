"""What to do with any bytes. A target may raise a `CardkitError`, and nothing else."""

import base64
import random
import re
import tempfile
import zlib
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from cardkit import CardkitError, Record, ReplayError, rakutan, rso
from cardkit.core.io.toml import Document, dumps
from cardkit.core.records import replay
from cardkit.core.text import printable
from cardkit.rakutan.cards import loading
from cardkit.rakutan.files import results, sets, setups
from cardkit.rakutan.files.records import FORMAT as RAKUTAN_RECORDS
from cardkit.rso.formats import ffo
from cardkit.rso.play.records import record_format
from tests.samples import POOL, random_deck

RSO_RECORDS = record_format()
SPARRING = ["0101", "0206", "0109", "0001", "0005", "0011"]


def run(target, data):
    """Whether the target accepts the input."""
    try:
        TARGETS[target](data)
    except CardkitError as error:
        message = str(error)
    else:
        return True
    assert all(printable(line) == line for line in message.split("\n")), ascii(message)
    return False


@contextmanager
def no_refusal():
    """For what cardkit has itself written or offered."""
    try:
        yield
    except rso.EndlessChainError:
        raise
    except CardkitError as error:
        raise AssertionError(f"refused: {error}") from error


@contextmanager
def as_file(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input.toml")
        path.write_bytes(data)
        yield path


def as_text(data):
    """With lone surrogates for bad bytes, as a command's arguments have them."""
    return data.decode(errors="surrogateescape")


def check_deck(deck, formats=("text", "toml", "csv", "ids", "ffo", "code")):
    str(rso.validate(deck))
    for format in formats:
        with suppress(CardkitError):
            text = rso.format_deck(deck, format)
            with no_refusal():
                assert rso.parse_deck(text) == deck, format


def play_on(game, data, moves):
    """Random moves, with few passes, and all that a player may look at."""
    rng = random.Random(zlib.crc32(data))
    with no_refusal():
        for _ in range(moves):
            if game.over:
                break
            action = rng.choice(legal := game.legal_actions())
            action = rng.choice(legal) if str(action) == "pass" else action
            assert game.parse_action(str(action)) == action
            game.apply(action)
        game.log()
        view = game.view(game.to_act)
        if isinstance(game, rso.Game):
            hash(view)
    if not game.over and rng.random() < 0.1:
        with suppress(CardkitError):  # a small pool may have no deck to guess
            view.sample(0).legal_actions()


def lists(data):
    """Text lists, TOML decks and lineups."""
    with suppress(CardkitError):
        deck = rso.Deck.of(as_text(data[:200]))
        with no_refusal():
            assert rso.Deck.of(deck.lineup) == deck
    with suppress(CardkitError):
        check_deck(rso.parse_deck(as_text(data)))
    rso.parse_deck(data)


def entries(data):
    """Files of several decks: messages, forms, workbooks and mails. No line goes missing."""
    for entry in rso.parse_entries(data):
        assert entry.deck or entry.problems
        for problem in entry.validate().problems:
            assert printable(problem.message) == problem.message, ascii(problem.message)
        if entry.deck:
            check_deck(entry.deck, ["text", "csv"])
            listed = (line for line in entry.lines if line.kind == "card")
            assert sum(sum(line.cards.values()) for line in listed) >= entry.deck.size


def tables(data):
    """CSV and TSV."""
    check_deck(rso.parse_deck(data), ["csv"])


def dec(data):
    """The online client's files."""
    deck = rso.parse_deck(data)
    check_deck(deck, ["text", "toml", "csv"])
    written = ffo.write_dec(deck)
    with no_refusal():
        again = rso.parse_deck(written)
    assert (again, again.name) == (deck, deck.name)


def codes(data):
    """Deck codes as they come, and with the checksum put right."""
    with suppress(CardkitError):
        rso.parse_deck(as_text(data))
    letters = re.sub(rb"[^\w-]", b"", data[5:])
    words = base64.urlsafe_b64decode(letters + b"A" * (len(letters) % 4 == 1) + b"==")[:-4]
    code = b"RSO1." + base64.urlsafe_b64encode(words + zlib.crc32(words).to_bytes(4))
    check_deck(rso.parse_deck(code.decode()), ["code"])


@cache
def mid_games():
    """Games of both kinds, stopped at many points."""
    rng, games = random.Random(0), []
    for game in (rso.Game(random_deck(1), random_deck(2), seed=0), rakutan.Game(4, 0)):
        for _ in range(16):
            games.append(game.copy())
            for _ in range(5):
                game.apply(rng.choice(game.legal_actions()))
    return games


def actions(data):
    """The first byte picks a game, and each line is an action. A refusal must change nothing."""
    game = mid_games()[sum(data[:1]) % len(mid_games())].copy()
    for line in as_text(data[1:]).split("\n")[:10]:
        before = game.legal_actions(), game.log()
        try:
            game.play(line)
        except CardkitError:
            assert (game.legal_actions(), game.log()) == before
            raise


def records(data):
    """Records of both games, judged, played on and saved."""
    document = Document.of(data)
    format = RAKUTAN_RECORDS if document.data.get("game") == "rakutan" else RSO_RECORDS
    kind = rso.Game if format is RSO_RECORDS else rakutan.Game
    record = format.read(document)
    game = kind.from_record(Record(record.start))
    with suppress(ReplayError):
        replay(game, record)
    play_on(game, data, 15)
    with no_refusal():
        assert format.read(Document(format.write(game.record()))) == game.record()
        assert kind.from_record(game.record()).log() == game.log()


def rulesets(data):
    """A ruleset judges a deck, and what is built for it is legal."""
    with as_file(data) as path:
        rules = rso.load_ruleset(path)
    str(rso.validate(mid_games()[0].record().start.a, rules))
    assert rso.validate(rso.build_deck(rules=rules), rules).legal


def cards(data):
    """RSO's fan-made cards, and Rakutan's sets, setups and results."""
    document = Document.of(data)
    if "players" in document.data:
        return [str(score) for score in rakutan.score(results.read_results(document))]
    if "first_term" in document.data:
        return _setup(document, data)
    return _set(document, data) if "courses" in document.data else _fan_cards(data)


def _setup(document, data):
    setup = setups.read_setup(document, box := rakutan.standard_set())
    with no_refusal():
        text = dumps(setups.setup_data(setup), version=setups.VERSION)
        assert setups.read_setup(Document(text), box) == setup
    if rakutan.validate(setup).legal and isinstance(setup, rakutan.Table):
        play_on(rakutan.Game.from_table(setup, 0), data, 30)


def _set(document, data):
    box = loading.read_set(document)
    with no_refusal():
        assert loading.read_set(Document(sets.format_set(box))) == box
    str(rakutan.validate(box))
    play_on(rakutan.Game(3, 0, cards=box), data, 60)


def _fan_cards(data):
    # A small pool, because indexing all the names would take most of the time.
    ids = {*SPARRING, *re.findall(r'"([\w-]+)"', as_text(data))}
    base = [card for card in POOL if card.kind == "character" or card.id in ids]
    base += {card.tags: card for card in POOL.deck_cards}.values()
    with as_file(data) as path:
        pool = rso.Pool(set(base)).extend(path)
    new = [card for card in pool if card not in POOL][:8]
    for card in new:
        rso.describe(card)
        card.facts()
    leaders = [card.id for card in new if card.kind == "character"]
    needed = [name for card in new for name in getattr(card, "requires", ())]
    leaders += [
        card.id for name in needed for card in base if getattr(card, "character", 0) == name
    ]
    held = [card.id for card in new if card.kind != "character"] + SPARRING
    spells = [id for id in held if pool[id].kind == "spell"]
    zones = {"active": spells, "reserve": spells[:1], "hand": held, "deck": held, "discard": held}
    side = rso.Side(lineup=[*leaders, "0100"][0], sp=30, **zones)
    position = rso.Position(a=side, b=side, phase="preparation")
    play_on(rso.Game.from_position(position, pool=pool), data, 60)


def box(data):
    """Rakutan's sets as sheets, and its results as course names."""
    with suppress(CardkitError):
        return rakutan.score(rakutan.parse_results(data))
    found = rakutan.parse_set(data)
    with no_refusal():
        assert rakutan.parse_set(rakutan.format_set(found, "csv")) == found
        return rakutan.cards_page(found)


TARGETS = {
    target.__name__: target
    for target in (lists, entries, tables, dec, codes, actions, records, rulesets, cards, box)
}
