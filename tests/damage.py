"""A strategy that damages parsed JSON in one place."""

from hypothesis import strategies as st

WRONG = [None, True, -1, 0, 2.5, 10**30, "", "x", "0206", [], [None], [[]], {}, {"x": 1}]


@st.composite
def damaged(draw, data):
    """The data with one value replaced or left out, at any depth."""
    if not data or not isinstance(data, dict | list):
        return draw(st.sampled_from(WRONG))
    copy = data.copy()
    place = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    match draw(st.integers(0, 5)):
        case 0:
            del copy[place]
        case 1:
            copy[place] = draw(st.sampled_from(WRONG))
        case _:
            copy[place] = draw(damaged(data[place]))
    return copy
