from cardkit.core.memo import remembering


def reads_of(texts):
    read = []
    length = remembering(lambda text: read.append(text) or len(text))
    assert list(map(length, texts)) == list(map(len, texts))
    return read


def test_a_short_text_is_read_once():
    assert reads_of(["a", "", "a", ""]) == ["a", ""]


def test_a_long_text_is_not_kept():
    assert len(reads_of(["a" * 1000] * 2)) == 2


def test_a_full_memory_forgets_and_goes_on_learning():
    read = reads_of(["old", *map(str, range(100_000)), "old", "new", "new"])
    assert (read.count("old"), read.count("new")) == (2, 1)
