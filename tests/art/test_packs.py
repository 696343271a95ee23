import gzip
from xml.etree import ElementTree

import pytest

from art.files import STATIC, drawings

PACKS = ["cards/french.svg", "cards/german.svg"]
FILES = [*PACKS, "cards/back.svg", "icon.svg"]
SVG = "{http://www.w3.org/2000/svg}"


def read(name):
    return ElementTree.parse(STATIC / name).getroot()


def test_the_served_files_are_what_the_generator_draws():
    served = {name: (STATIC / name).read_text(encoding="utf-8") for name in FILES}
    assert served == drawings(), "run `python -m art`"


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_has_32_cards_and_four_bare_signs(pack):
    boxes = {symbol.get("id"): symbol.get("viewBox") for symbol in read(pack).iter(f"{SVG}symbol")}
    cards = {rank + suit: "0 0 200 300" for rank in "789JQKTA" for suit in "CSHD"}
    assert boxes == cards | dict.fromkeys("CSHD", "0 0 100 100")


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.parametrize(("rank", "count"), [("7", 7), ("8", 8), ("9", 9), ("T", 10)])
def test_a_numeral_shows_as_many_signs_of_its_suit_as_it_says(pack, rank, count):
    root = read(pack)
    for suit in "CSHD":
        card = root.find(f"{SVG}symbol[@id='{rank}{suit}']")
        assert [use.get("href") for use in card.iter(f"{SVG}use")] == [f"#sign-{suit}"] * count


@pytest.mark.parametrize("pack", PACKS)
def test_every_shared_part_is_in_the_pack_exactly_once(pack):
    root = read(pack)
    names = [element.get("id") for element in root.iter() if element.get("id")]
    assert len(names) == len(set(names))
    assert {use.get("href") for use in root.iter(f"{SVG}use")} <= {f"#{name}" for name in names}


@pytest.mark.parametrize("name", FILES)
def test_the_art_holds_only_plain_shapes_that_the_security_policy_lets_through(name):
    plain = {"svg", "defs", "symbol", "use", "g", "path", "circle", "ellipse", "rect"}
    for element in read(name).iter():
        assert element.tag.removeprefix(SVG) in plain
        assert "style" not in element.attrib


def test_the_page_chooses_the_colours_of_the_french_signs_but_not_of_the_german_ones():
    french = read("cards/french.svg").find(f"{SVG}defs")
    assert {element.get("fill") for element in french.iter()} == {None, "currentColor"}
    assert "currentColor" not in (STATIC / "cards/german.svg").read_text(encoding="utf-8")


def test_both_packs_and_the_back_weigh_under_70_kb_compressed():
    assert sum(len(gzip.compress(path.read_bytes())) for path in STATIC.glob("cards/*.svg")) < 70_000
