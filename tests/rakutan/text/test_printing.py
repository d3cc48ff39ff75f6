import attrs

from cardkit import rakutan

CARDS = rakutan.standard_set()


def test_the_page_has_every_copy_of_the_box_at_nine_a_sheet():
    page = rakutan.cards_page()
    counts = [page.count(f'"card {kind}"') for kind in ("department", "course", "effort", "event")]
    assert (counts, page.count('"sheet"')) == ([5, 28, 70, 9], 13)


def test_only_our_values_are_marked():
    page = rakutan.cards_page(only="再履修", lang="ja")
    assert ">再履修</h2>" in page
    assert "0単位</p>" in page
    assert "出席 <b>2</b><sup>*</sup>" in page
    theirs = rakutan.CardSet(courses=attrs.evolve(CARDS.course("Retake"), ours=()))
    assert "*" not in rakutan.cards_page(theirs)


def test_names_stay_text():
    cards = rakutan.CardSet("</title><script>", [rakutan.Department("<script>", name_ja="<img>")])
    page = rakutan.cards_page(cards)
    assert "<script" not in page
    assert "<img" not in page
