"""The helper beside the real game, as the site shows it. Expected values are the rulebooks' and worked by hand."""

import json
import re
import shutil
import tomllib
from html import unescape
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets.core.files import data_folder
from bohnanza_widgets.ui.panels.site import SitePanel
from bohnanza_widgets.ui.session import Session
from tests.helpers import click, offered

TURNS = tomllib.loads(Path(__file__).with_name("worked_turns.toml").read_text("utf-8"))["case"]
SAMPLES = Path(__file__).parent.parent / "stored" / "format-1-table"


class Phone:
    def __init__(self, game="beasty", lang="en"):
        self.session = Session(SitePanel("https://example.org/", game, None), lang)
        self.tap("page|table")

    def tap(self, *intents, refused=False):
        """What is typed or chosen follows an equals sign."""
        for intent in intents:
            do, _, value = intent.partition("=")
            assert self.session.receive({"do": do, "value": value, "epoch": self.session.screen["epoch"]}).redrawn, do
            assert bool(self.session.error) == (refused and intent is intents[-1]), self.session.error
        return self

    def animals(self, names):
        """Such as "red lion, monkey"."""
        for name in filter(None, names.split(", ")):
            *colour, animal = name.split()
            self.tap(*(f"colour|{one}" for one in colour), f"animal|{animal}")
        return self

    @property
    def html(self):
        screen = self.session.screen
        return screen["shell"].replace("<!--frame-->", "".join(screen["blocks"][n] for n in screen["frames"][-1]))

    @property
    def words(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", "", re.sub(r"</(p|li|div|button)>", " ", self.html))).split())

    def cards(self, zone="queue"):
        section = re.search(rf'<section class="(?:bw-pile )?bw-{zone}"[^>]*>(.*?)</section>', self.html)[1]
        return re.findall(r'(?:aria-label="|"bw-unseen">)([^"<]*)', section)

    @property
    def titles(self):
        return re.findall(r'"bw-entry">.*?<b>(.*?)</b>', self.html)


@pytest.mark.parametrize("case", TURNS, ids=lambda case: case["name"])
def test_a_worked_turn_comes_out_as_worked(case):
    phone = Phone().tap(f"rule_set|={case.get('rules', 'standard')}")
    phone.animals(", ".join(case["queue"])).tap("entering|played")
    phone.animals(f"{case['seat']} {case['move'].split()[0]}")
    while "next_card|" not in phone.session.offers:
        options = [one for one in phone.session.offers if f"choose|{case['move']} ".startswith(f"{one} ")]
        phone.tap(*options[:1] or ["no such choice"])
    assert phone.cards() == case["after"]
    assert (sorted(phone.cards("bar")), sorted(phone.cards("out"))) == (sorted(case["bar"]), sorted(case["out"]))


@pytest.mark.parametrize(
    ("taps", "after"),
    [
        (["animal|parrot", "choose|parrot 1"], ["parrot (A)", "kangaroo", "seal", "parrot (B)"]),
        (["animal|kangaroo", "choose|kangaroo 2"], ["kangaroo (B)", "kangaroo (A)"]),
        (
            ["animal|chameleon", "choose|chameleon parrot", "choose|chameleon parrot 4"],
            ["zebra", "parrot", "kangaroo", "chameleon"],
        ),
        (["animal|chameleon", "choose|chameleon kangaroo", "choose|chameleon kangaroo 1"], ["kangaroo", "chameleon"]),
    ],
)
def test_a_dispute_takes_at_most_seven_taps(taps, after):
    taps = ["animal|zebra", "animal|parrot", "animal|kangaroo", "animal|seal", *taps]
    phone = Phone().tap(*taps)
    assert len(taps) <= 7
    assert phone.cards() == after
    assert "joins the back of the queue" in phone.words
    assert not re.search(r"\b(red|blue|green|yellow)\b|bw-c\d", json.dumps(phone.session.screen), re.IGNORECASE)


def test_a_queue_stays_as_entered_until_a_card_is_played():
    phone = Phone().animals("skunk, crocodile, parrot")
    assert phone.cards() == ["skunk", "crocodile", "parrot"]
    assert phone.tap("entering|played", "animal|zebra").cards() == ["crocodile", "parrot", "zebra"]
    assert phone.tap("next_card|", "animal|seal").cards() == ["seal", "zebra", "crocodile"]
    assert phone.tap("undo|").cards() == ["crocodile", "parrot", "zebra"]
    assert phone.tap("animal|parrot", "undo|", "undo|").cards() == ["skunk", "crocodile", "parrot"]


def test_a_turn_that_changes_nothing_is_undone_alone():
    phone = Phone().animals("lion").tap("entering|played", "animal|lion")
    assert phone.tap("undo|").cards() == ["lion"]


def test_cards_that_cannot_be_are_named():
    phone = Phone().animals("red lion").tap("colour|red", "animal|lion", refused=True)
    assert "The red lion is already in the queue" in phone.words
    assert "two cannot be queuing" in phone.animals("blue lion").words
    phone.tap("new_queue|", *["animal|seal"] * 4).tap("animal|seal", refused=True)
    assert "only four of each" in phone.words
    assert phone.tap("pick|0", "take_away|", "pick|2", "colour|red").cards() == ["seal (A)", "seal (B)", "red seal"]


@pytest.mark.parametrize(
    ("rules", "after"), [("standard", ["lion", "seal", "zebra"]), ("fan-translation", ["seal", "lion", "zebra"])]
)
def test_the_chosen_rules_are_played(rules, after):
    phone = Phone().tap(f"rule_set|={rules}").animals("seal, monkey, zebra").tap("entering|played", "animal|lion")
    assert phone.cards() == after


def test_the_fan_translation_remembers_which_monkey_came_first():
    phone = Phone().tap("rule_set|=fan-translation").animals("red monkey").tap("entering|played")
    phone.animals("blue monkey").tap("next_card|").animals("green monkey")
    assert phone.cards() == ["green monkey", "blue monkey", "red monkey"]


def test_the_tally_names_no_winner_until_it_knows_every_colour():
    phone = Phone().animals("red lion, zebra, seal, parrot, zebra").tap("leaf|bar")
    assert "no winner is known" in phone.words and "wins" not in phone.words
    phone.tap("owner|blue", "tally|zebra")
    assert "Blue wins on lower strength: 7 against 12." in phone.words
    assert "Blue wins with the most points in the bar: 4." in phone.tap("rule_set|=advanced").words
    assert "Red wins with the most points in the bar: 2." in phone.tap("tally|zebra").words
    assert "No animal is in this tally" in phone.tap("new_game|", "new_game|anyway").words


@pytest.mark.parametrize(
    ("bean", "coins"), [("garden", [0, 2, 3, 3]), ("red", [0, 1, 2, 3, 4, 4]), ("blue", [0, 0, 0, 1, 1, 2, 2, 3, 3, 4])]
)
def test_a_field_pays_what_its_card_says(bean, coins):
    phone = Phone("bohnanza")
    for count, paid in enumerate(coins, 1):
        assert f"A field of {count} {bean} pays {paid} coin" in phone.tap(f"bean|{bean}").words


def test_a_single_bean_is_protected_only_beside_a_larger_field():
    phone = Phone("bohnanza").tap("bean|black-eyed", "field|1", "bean|green", "field|2", "bean|soy")
    assert phone.words.count("Protected") == 0
    assert phone.tap("bean|soy").words.count("Protected") == 2
    assert phone.tap("fewer|").words.count("Protected") == 0
    assert "field|2" not in phone.tap("box|=field-mats", "players|=4").session.offers
    phone.tap(*["bean|garden"] * 6).tap("bean|garden", refused=True)
    assert "this game is played with 6" in phone.words


@pytest.mark.parametrize(
    ("box", "players", "decks"),
    [("classic", 3, 3), ("rio-grande", 2, 1), ("rio-grande", 3, 2), ("big-box", 3, 2), ("big-box", 7, 3)],
)
def test_the_last_deck_depends_on_the_box_and_the_players(box, players, decks):
    phone = Phone("bohnanza").tap("leaf|deck", f"box|={box}", f"players|={players}")
    assert f"deck|{decks + 1}" not in phone.session.offers
    for deck in range(1, decks + 1):
        assert ("This is the last deck" in phone.tap(f"deck|{deck}").words) == (deck == decks)


def test_the_score_pad_breaks_a_tie_as_the_box_does():
    phone = Phone("bohnanza").tap("leaf|score", "player|0=<b>Ann", "player|1=Bo", "coins|0=１２", "coins|1= 12")
    assert "win" not in phone.words
    assert "<b>Ann and Bo are tied" in phone.tap("coins|2=0", "hand|0=3").words
    assert "<b>Ann wins, with more cards in hand" in phone.tap("hand|1=0").words
    assert "share the win" in phone.tap("hand|1=3").words
    assert "Bo wins, as the later in turn order" in phone.tap("box|=field-mats").words
    assert '"-1" is not a whole number' in phone.tap("coins|0=-1", refused=True).words
    assert "Player 3 wins with 13 coins" in phone.tap("coins|2=13").words
    assert "Two players are called Bo" in phone.tap("player|2=Bo").words


@pytest.mark.parametrize(
    ("game", "lang", "typed", "first"),
    [
        *(("beasty", "en", typed, "crocodile") for typed in ("CROC", "Crocodiles", "crocodlie", "krokodile")),
        *(("beasty", "en", typed, "The end") for typed in ("ties", "tiebreak", "who wins?")),
        ("beasty", "en", "monkies", "monkey"),
        ("beasty", "en", "loin", "lion"),
        ("beasty", "ja", "わに", "ワニ"),
        ("beasty", "ja", "カメレオソ", "カメレオン"),
        ("beasty", "zh-TW", "鱷", "鱷魚"),
        ("bohnanza", "en", "protcted", "Protection"),
        ("bohnanza", "en", "no cards in my hand", "Hand order"),
        ("bohnanza", "en", "3rd field", "The third field"),
        ("bohnanza", "en", "black eyed", "black-eyed"),
        ("bohnanza", "ja", "大豆", "大豆"),
    ],
)
def test_a_rule_is_found_as_people_type_it(game, lang, typed, first):
    assert Phone(game, lang).tap("leaf|rules", f"seek|={typed}").titles[0].startswith(first)


@pytest.mark.parametrize("typed", ["xylophone", "(*", "象"])
def test_a_search_says_when_it_finds_nothing(typed):
    phone = Phone().tap("leaf|rules", f"seek|={typed}")
    assert "No rule was found" in phone.words and not phone.titles
    assert len(phone.tap("seek|=").titles) > 12


def test_the_rules_that_are_looked_up_are_the_boxs():
    phone = Phone("bohnanza").tap("leaf|rules")
    assert "for 3 coins" in phone.words and "Draw 3 cards" in phone.words and "coffee" not in phone.words
    phone.tap("box|=rio-grande", "players|=7")
    assert "for 2 coins" in phone.words and "Draw 4 cards" in phone.words and "coffee: 24 cards" in phone.words
    assert "only on your own turn" in phone.tap("players|=2").words


def test_what_was_entered_survives_a_reload():
    Phone().animals("red lion, monkey").tap("table_game|bohnanza", "bean|soy", "bean|soy")
    assert "2 soy pays 1 coin" in Phone().words
    assert "Cards in hand" not in Phone().words
    Phone().tap("leaf|score")
    assert "Cards in hand" in Phone().words
    assert Phone().tap("table_game|beasty").cards() == ["red lion", "monkey"]


def test_the_stored_page_opens_and_a_damaged_one_is_passed_over():
    fresh, file = Phone().words, data_folder() / "preferences/table.json"
    shutil.copytree(SAMPLES.with_name("format-1-table-page"), data_folder(), dirs_exist_ok=True)
    assert "Cards in hand" in Phone().words
    sample = json.loads(file.read_bytes())
    for damaged in ([], sample | {"format": 2}, sample | {"game": []}, sample | {"game": "beasty"}):
        file.write_text(json.dumps(damaged), "utf-8")
        assert Phone().words == fresh


def test_a_field_that_is_replaced_is_named_until_it_is_back():
    phone = Phone("bohnanza").tap("bean|soy", "bean|soy")
    assert "replaced" not in phone.words
    assert "You replaced 2 soy in field 1" in phone.tap("bean|blue", "bean|blue").words
    assert "replaced" not in phone.tap("undo|", "undo|").words and "A field of 2 soy" in phone.words
    assert "replaced" not in phone.tap("bean|red", "field|1").words


def test_a_new_game_asks_before_it_erases_scores():
    phone = Phone("bohnanza").tap("leaf|deck", "deck|2", "new_game|")
    assert "Deck 1 of 3" in phone.words
    assert "erases the scores" in phone.tap("leaf|score", "coins|0=12", "leaf|deck", "new_game|").words
    assert 'value="12"' in phone.tap("keep_game|", "leaf|score").html
    assert 'value="12"' not in phone.tap("new_game|", "new_game|anyway").html


def test_the_keystrokes_of_one_number_are_undone_together():
    phone = Phone("bohnanza").tap("leaf|score", "coins|0=9", "coins|1=1", "coins|1=12", "coins|1=12", "undo|")
    assert re.findall(r'value="(\d+)" inputmode', phone.html) == ["9"]


@pytest.mark.parametrize("typed", ["two players", "2 players", "duel"])
def test_a_search_leads_to_the_duel(typed):
    phone = Phone("bohnanza").tap("leaf|rules", f"seek|={typed}")
    assert phone.titles[0] == "The duel, for two players"
    assert 'The box "154 cards, with no field mats" has it. Players: 2.' in phone.words
    assert "Turn up three cards" in phone.tap("box|=rio-grande", "players|=2").words and "has it" not in phone.words


def test_a_search_names_the_box_that_has_a_bean():
    phone = Phone("bohnanza").tap("leaf|rules", "seek|=coffee")
    assert '"154 cards, with no field mats" has it' in phone.words and '"104 cards' not in phone.words
    assert phone.tap("box|=rio-grande").titles == ["coffee: 24 cards"]


def test_the_stored_samples_open():
    shutil.copytree(SAMPLES, data_folder())
    assert Phone().cards() == ["red zebra", "monkey"]
    assert "Green wins with the most points in the bar: 4." in Phone().tap("leaf|bar").words
    assert "7 wax pays 2 coins" in Phone().tap("table_game|bohnanza").words
    assert "花子 wins, with more cards in hand" in Phone("bohnanza").tap("leaf|score").words


@pytest.mark.parametrize("game", ["beasty", "bohnanza"])
def test_a_damaged_file_is_passed_over(game):
    fresh, file = Phone(game).words, data_folder() / "preferences" / f"table-{game}.json"
    sample = (SAMPLES / "preferences" / file.name).read_text("utf-8")
    wrong = [json.loads(sample) | {key: value} for key in json.loads(sample) for value in (-1, "x", [[]], [{}])]
    file.parent.mkdir(parents=True, exist_ok=True)
    for damaged in ("", "[]", "[" * 5000, sample[:-20], sample.replace(": 1,", ": 2,", 1), *map(json.dumps, wrong)):
        file.write_text(damaged, "utf-8")
        assert Phone(game).words == fresh, damaged


def test_a_failed_save_is_told_and_tried_again():
    phone, in_the_way = Phone(), data_folder() / "preferences"
    in_the_way.parent.mkdir(parents=True, exist_ok=True)
    in_the_way.touch()
    assert "not saved yet" in phone.animals("lion").words
    in_the_way.unlink()
    assert "not saved yet" not in phone.tap(phone.session.screen["work"]).words
    assert Phone().cards() == ["lion"]


def test_it_opens_from_the_course_map():
    course = bw.Course()
    click(course, "at_table|", "animal|lion", "game|beasty", "at_table|")
    assert "pick|0" in offered(course)


def test_what_another_window_enters_ends_what_this_one_was_doing():
    phone = Phone("bohnanza").tap("bean|soy", "bean|soy", "bean|blue")
    Phone("bohnanza").tap("clear_fields|", "bean|red")
    assert "You replaced" not in phone.tap("leaf|fields").words
    phone.tap("leaf|score", "coins|0=1")
    Phone("bohnanza").tap("coins|0=7")
    assert 'value="7"' in phone.tap("coins|0=9", "undo|").html


def test_the_big_boxs_wax_prices_are_called_unconfirmed():
    doubt = "Check your wax cards. Our prices, 4, 7, 9 and 11, are unconfirmed"
    phone = Phone("bohnanza").tap("box|=big-box", "bean|soy")
    assert doubt not in phone.words and doubt in phone.tap("bean|wax").words
    assert doubt in phone.tap("leaf|rules", "seek|=wax").words and doubt in phone.tap("seek|=setting up").words
    assert doubt not in phone.tap("box|=rio-grande").words
