import pytest

from marias.records import texts
from marias.records.letters import read_written


def read(text, language):
    readings, rest = read_written(text, language)
    return {" ".join("|".join(texts(cards)) for cards in reading) for reading in readings}, rest


@pytest.mark.parametrize(
    ("text", "language", "cards"),
    [
        ("AH 10H kh, 7c", "en", "AH TH KH 7C"),
        ("AHTHKH7C", "en", "AH TH KH 7C"),
        ("♥️AK10 ♣987", "cs", "AH KH TH 9C 8C 7C"),
        ("A K 10 ♥", "cs", "AH KH TH"),
        ("H: A K 10  S: 7", "en", "AH KH TH 7S"),
        ("ace of hearts, ten of spades", "en", "AH TS"),
        ("Herz Ass, Pik Dame, Kreuz B, Karo 7", "de", "AH QS JC 7D"),
        ("EO GU S10 HA", "de", "QC JS TD AH"),
        ("EO GU S10 HA", "en", "QC JS TD AH"),
        ("KB", "de", "JC|JD"),
        ("čA ž10 zSv kSp", "cs", "AH TC QS JD"),
        ("červené eso, kulová sedma", "cs", "AH 7D"),
        ("žS", "cs", "JC|QC"),
    ],
)
def test_cards_are_read_as_people_write_them(text, language, cards):
    readings, rest = read(text, language)
    assert (cards in readings, rest) == (True, "")
    assert len(readings) == 1 or text == "KB"


def test_the_notation_is_a_second_reading_in_another_language_but_not_the_other_way_round():
    assert read("7S 8S", "de") == ({"7S 8S", "7D 8D"}, "")
    assert read("7S 8S", "en") == ({"7S 8S"}, "")


def test_what_cannot_be_read_is_left_over():
    assert read("AH 6H KH", "en") == ({"AH"}, "6h kh")


def test_ranks_without_a_suit_are_not_tried_in_every_way():
    assert read("viiix" * 200, "cs") == ({""}, "viiix" * 200)
