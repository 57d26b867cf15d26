"""Hypothesis strategies that damage stored things."""

from copy import deepcopy

from hypothesis import strategies as st

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


@st.composite
def mangled(draw, text):
    """The text with a stretch of it replaced."""
    start = draw(st.integers(0, len(text)))
    end = draw(st.integers(start, min(start + 12, len(text))) | st.just(len(text)))
    return text[:start] + draw(st.text(max_size=3) | st.text('{}[]",:\\09-', max_size=3)) + text[end:]


@st.composite
def tampered(draw, document):
    """JSON data with one value, at any depth, replaced or removed."""
    document = holder = deepcopy(document)
    while True:
        key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 3))):
            break
        holder = holder[key]
    if draw(st.integers(0, 4)):
        holder[key] = draw(JSON)
    else:
        del holder[key]
    return document
