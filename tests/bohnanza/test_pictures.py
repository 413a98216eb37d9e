"""The still picture and the field view. Prices are those on the cards: soy 2, 4, 6, 7; garden -, 2, 3."""

import re
from itertools import combinations
from xml.etree.ElementTree import fromstring

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.bohnanza.drawing.picture import places
from bohnanza_widgets.core.scene import Scene
from tests.helpers import frames, words

SVG = "{http://www.w3.org/2000/svg}"
FARM = bohnanza.position(
    {
        "A": {"hand": ["chili", "red", "soy", "blue", "green"], "fields": ["3 soy", "1 green"]},
        "B": {"hand": ["soy"], "fields": ["2 soy"]},
        "C": {},
    }
)


def inside(x, y, box):
    return box.x <= x <= box.x + box.width and box.y - 5 <= y <= box.y + box.height + 5


@pytest.mark.parametrize(
    ("arrow", "highlight", "card", "field"),
    [
        (("hand", "field 2"), [], "chili", "field 2"),
        (("hand", "soy"), [], "soy", "field 1"),
        (("A hand", "B field 2"), ["blue"], "blue", "B field 2"),
        (("soy", "B field 1"), [], "soy", "B field 1"),
    ],
)
def test_an_arrow_from_a_hand_starts_at_the_card_that_is_meant(arrow, highlight, card, field):
    root = fromstring(bw.diagram(FARM, highlight, [arrow]).svg)
    [curve] = (group[0].get("d") for group in root.iter(f"{SVG}g") if group.get("class") == "arrow")
    x0, y0, _, _, x1, y1 = map(float, re.findall(r"[\d.-]+", curve))
    boxes = places(Scene.of(FARM, None, True))
    [hand] = boxes["A hand"]
    assert inside(x0, y0, hand) and FARM.hand("A")[int((x0 - hand.x) / hand.width * 5)] == card
    assert inside(x1, y1, boxes[field][0])


@pytest.mark.parametrize("players", range(2, 8))
def test_nothing_overlaps_or_leaves_the_picture(players):
    crowded = {"hand": ["blue", "wax"] * 7, "fields": ["3 soy", "1 green", "2 red"]}
    seats = {"A": crowded} | {seat: {"hand": ["chili"] * (seat in "CF")} for seat in "BCDEFG"[: players - 1]}
    state = bohnanza.position(seats, rules="rio-grande")
    root, boxes = fromstring(bw.diagram(state).svg), places(Scene.of(state, None, True))
    parts = [box for seat in seats for part in ("", " fields", " hand", " coins") for box in boxes[seat + part]]
    for x, y, width, height in parts:
        assert 0 < x < x + width < int(root.get("width")) and 0 < y < y + height < int(root.get("height"))
    for a, b in combinations(parts, 2):
        assert a.x + a.width <= b.x or b.x + b.width <= a.x or a.y + a.height <= b.y or b.y + b.height <= a.y


@pytest.mark.parametrize(
    ("fields", "rules", "said", "unsaid", "awaited"),
    [
        (["3 soy", "1 garden"], "classic", ["Pays 1 coin", "Protected", "1 more for 2 coins"], ["Pays 0"], 2),
        (["1 soy", "1 blue"], "classic", ["1 more for 1 coin", "3 more for 1 coin"], ["Protected"], 1),
        (["9 soy", "3 garden"], "classic", ["Pays 4 coins", "Pays 3 coins", "Top price!"], ["more for"], 0),
        (["4 soy", "1 blue"], bohnanza.rule_set().without("protection"), ["2 more for 3 coins"], ["Protected"], 0),
    ],
)
def test_both_say_what_pays_and_what_is_protected(fields, rules, said, unsaid, awaited):
    state = bohnanza.position({"A": {"fields": fields}, "B": {}, "C": {}}, rules=rules)
    view = bw.FieldView(state)
    for shown in words(view), bw.diagram(state).svg:
        assert all(line in shown for line in said) and not any(line in shown for line in unsaid)
    frame = frames(view)[-1]
    assert frame.count("bw-awaited") == frame.count("bw-ripening") == awaited
    for count, bean in map(str.split, fields):
        assert frame.count(f'"bw-planted"><i class="bw-art bw-a-{bean}"') == int(count)


@pytest.mark.parametrize("state", [FARM, beasty.new_game(2, seed=1)], ids=["bohnanza", "beasty"])
def test_a_picture_has_no_pattern_fill_which_mupdf_paints_black(state):
    assert "url(" not in bw.diagram(state).svg
