import pytest
from hypothesis import given
from hypothesis import strategies as st

from marias.records import RecordError, parse_action, read_record, read_view, write_view
from marias.rules import view
from tests.support.rounds import named


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  PLAY\u00a0 10h ", "play TH"),
        ("play A♥", "play AH"),
        ("play a♥\ufe0f", "play AH"),
        ("marriage k♤", "marriage KS"),
        ("declare ♥ 8d 7c", "declare H 7C 8D"),
        ("declare 8d 10c h", "declare H TC 8D"),
        ("Take", "take"),
    ],
)
def test_an_action_as_people_type_it_is_the_clean_one(typed, clean):
    assert str(parse_action(typed)) == clean


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "unknown_action"),
        ("take it", "unknown_action"),
        ("play", "unknown_action"),
        ("play 1H", "unknown_card"),
        ("declare H", "bad_declare"),
        ("declare H 7C 7c", "bad_declare"),
        ("declare X 7C 8C", "unknown_suit"),
        (7, "unknown_action"),
    ],
)
def test_what_is_no_action_is_malformed(typed, reason):
    with pytest.raises(RecordError) as refused:
        parse_action(typed)
    assert (refused.value.kind, refused.value.reason) == ("malformed", reason)


RECORD = named("61 wins")
VIEW = write_view(view(read_record(RECORD), 0))
ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 3)
    | st.floats()
    | st.text()
    | st.sampled_from(VIEW["actions"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["sedma", "scoring", "x"]), inner),
    max_leaves=12,
)


@pytest.mark.parametrize(("read", "clean"), [(read_record, RECORD), (read_view, VIEW)])
@given(field=st.sampled_from([*RECORD, "seat", "hand"]), value=ANY_JSON)
def test_any_json_in_any_field_is_read_or_refused_with_a_reason(read, clean, field, value):
    try:
        outcome = read({**clean, field: value}).phase
    except RecordError as error:
        outcome = error.reason
    assert outcome.isidentifier()
