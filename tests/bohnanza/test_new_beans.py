import pickle
from base64 import b64decode

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import bohnanza
from tests.helpers import words
from tests.stress.test_clicking import click_at_random

LIMA = bohnanza.rule_set(beans={"Lima": {"cards": 12, "prices": [2, 4, 6, 7]}})
STATE = bohnanza.position({"A": {"hand": ["lima"], "fields": ["5 lima"]}, "B": {}, "C": {}}, rules=LIMA)


def test_it_is_dealt_planted_and_paid():
    start = bohnanza.new_game(3, 1, LIMA)
    cards = [*start.deck, *(card for seat in start.seats for card in start.hand(seat))]
    assert (len(cards), cards.count("lima")) == (116, 12)
    assert (STATE.play("harvest lima").coins("A"), STATE.play("plant").play("harvest 1").coins("A")) == (2, 3)


def test_it_is_data_so_a_file_holds_it(tmp_path):
    bw.save(STATE, tmp_path / "lima.json")
    assert bw.load(tmp_path / "lima.json").root.state == STATE == pickle.loads(pickle.dumps(STATE))
    bw.Puzzle(STATE, goal={"growing": "6 lima"}, highlight=["lima"]).save(tmp_path / "lima.toml")
    assert "Get 6 lima growing" in words(bw.Puzzle(tmp_path / "lima.toml"))


def test_it_stays_out_of_other_games():
    with pytest.raises(bw.InvalidInput, match='"lima" is not a bean'):
        bohnanza.position({"A": {"hand": ["lima"]}, "B": {}, "C": {}})


@pytest.mark.parametrize(
    ("beans", "why"),
    [
        ({"sooy": {"cards": 3}}, 'Did you mean "soy"\\? A new bean needs both'),
        ({"plant": {"cards": 3, "prices": [1, 2, 3, 4]}}, "already means something"),
        ({"lima": {"cards": 3, "prices": [0, 0, 0, 0]}}, "The prices of lima"),
        ({"lima": {"cards": 3, "price": [1, 2, 3, 4]}}, 'Did you mean "prices"'),
    ],
)
def test_a_bad_one_is_refused(beans, why):
    with pytest.raises(bw.InvalidInput, match=why):
        bohnanza.rule_set(beans=beans)


def test_random_clicks_give_no_error(caplog):
    rules = bohnanza.rule_set(beans={name: {"cards": 30, "prices": [2, 4, 6, 7]} for name in ("lima", "jumping jelly")})
    click_at_random("new beans", bw.Explorer(bohnanza.new_game(3, 1, rules), open=True), caplog, 200)


def test_by_card_adds_up_to_the_scores():
    """With field mats no coin is spent, so every coin that a bean paid is in a final score."""
    rules = bohnanza.rule_set("field-mats", beans={"gold": {"cards": 8, "prices": [1, 2, 3, 4]}})
    results = bw.simulate("bohnanza", ["easy"] * 4, 4, rules=rules)
    assert sum(row["coins"] for row in results.by_card) == sum(row["score"] for row in results.rows)
    assert max(results.by_card, key=lambda row: row["coin_rate"])["card"] == "gold"
    coins, planted = (sum(row[column] for row in results.by_card) for column in ("coins", "played"))
    picture = b64decode(results.by_card._repr_html_().split("base64,")[1].split('"')[0]).decode()
    assert f"the average, {coins / planted:.0%}." in picture
