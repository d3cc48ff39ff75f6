import ast
import pickle
from string import Formatter

import pytest

from cardkit import CardkitError, InputError, Problem, Report, rso
from cardkit.core.catalogues import FOLDER, LANGUAGES
from cardkit.core.messages import all_of, few_quoted, msg, plural
from cardkit.core.text import translate
from tests import catalogues

FOREIGN = {"cause"}
"""The placeholders that hold another library's English, which a translation may leave out."""


@pytest.fixture(scope="module")
def source():
    return catalogues.template()


@pytest.fixture(params=LANGUAGES[1:], scope="module")
def catalogue(request):
    return catalogues.read(request.param)


def placeholders(text):
    fields = Formatter().parse(text)
    return {(name, form) for _, name, form, _ in fields if name is not None and name not in FOREIGN}


def test_a_catalogue_has_the_messages_of_the_source_and_no_others(catalogue, source):
    assert {catalogues.key(entry) for entry in catalogue} == set(source)


def test_every_message_of_the_source_can_be_extracted(source):
    """Babel passes over an id that is no literal, and a call inside an f-string."""
    ids = {id for _, id, _ in source}
    places = {"msg": 0, "plural": 0, "term": 1}
    missed = [
        f"{path.name}:{call.lineno}"
        for path in FOLDER.parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in places
        if getattr(call.args[places[call.func.id]], "value", None) not in ids
    ]
    assert missed == []


def test_every_message_is_translated(catalogue):
    assert [e.msgid for e in catalogue if e.fuzzy or not all(catalogues.translations(e))] == []


def test_a_translation_has_the_placeholders_of_its_message(catalogue):
    differing = [
        entry.msgid
        for entry in catalogue
        for text in catalogues.translations(entry)
        if placeholders(text) != placeholders(entry.msgid_plural or entry.msgid)
    ]
    assert differing == []


def test_a_japanese_console_can_show_every_message():
    texts = [text for entry in catalogues.read("ja") for text in catalogues.translations(entry)]
    assert [t for t in texts if t.encode("cp932", "replace").decode("cp932") != t] == []


def test_a_card_in_a_message_is_named_in_the_language():
    cards = all_of([rso.standard_pool()[id] for id in ("0200", "0100")])
    assert translate(cards, "ja") == "霧雨 魔理沙と博麗 霊夢"


@pytest.mark.parametrize(("count", "text"), [(0, "0 cards"), (1, "1 card"), (2, "2 cards")])
def test_english_plurals(count, text):
    assert str(plural("{count} card", "{count} cards", count)) == text


def test_a_value_is_never_a_template_and_never_steers_a_terminal():
    assert str(msg("the name {name}", name="{0.real}\x1b")) == "the name {0.real}\\u001b"


def test_a_long_list_is_cut_short():
    assert str(few_quoted("abcdefghij")).endswith("'g', 'h' and 2 more")


def test_an_error_keeps_its_languages_through_a_pickle():
    with pytest.raises(InputError) as caught:
        rso.load_ruleset("absent.toml")
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.message == str(error) == str(caught.value)
    assert "ファイルを読めません" in error.message_in("ja")


def test_a_problem_equals_one_with_the_same_english():
    problem = Problem("bad-file", msg("the file is empty"))
    assert {problem} == {Problem("bad-file", "the file is empty")}
    assert Report((problem,)).in_language("ja").problems[0].message == "ファイルが空です"


@pytest.mark.parametrize("lang", ["fr", "", None, ["ja"]])
def test_an_unknown_language_is_refused(lang):
    with pytest.raises(CardkitError, match="lang: use en or ja"):
        Problem("bad-file", "text").message_in(lang)
