"""Every step fits one screen, before and after a wrong answer, in every language. STRESS=20 sees more."""

import json
import os
from collections import defaultdict
from pathlib import Path

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.learn.lessons import library
from bohnanza_widgets.text.language import LANGUAGES, Text
from tests.helpers import click, random_game
from tools.bare_page import DEVICES

THOROUGH = int(os.environ.get("STRESS", "1")) >= 20


def go_wrong(widget):
    """Gives whether this step has a wrong answer to give."""
    activity = widget._panel.guest
    if quiz := activity.step.quiz:
        wrong = [option for option in quiz.form.options if (option,) not in quiz.form.answer]
        if wrong:
            click(widget, f"option|{wrong[0]}", *["check|"] * quiz.form.many)
        else:
            if quiz.is_right(tuple(map(tuple, activity.rows))):
                click(widget, "arrange|spot 0 0", "arrange|spot 1 0")
            click(widget, "check|")
        assert activity.diagnosis
        return True
    while activity.step.challenge and activity.attempt.status != "solved":
        best = activity.attempt.next_move()
        with widget._changing():
            moves = activity.state.legal_moves(activity.viewer)
            activity.on_play(next((move for move in reversed(moves) if move != best), best))
        if activity.attempt.status == "failed":
            return True
    return bool(activity.step.challenge)


def in_every_language(name, widget):
    session = widget._session
    for lang in LANGUAGES:
        session.lang = lang
        session.draw()
        yield f"{name} {lang}", session.look, session.screen


def steps_of(name, widget):
    for index in range(len(widget._panel.run.plan.steps)):
        with widget._changing() as panel:
            panel.go(index)
        yield from in_every_language(f"{name} {index + 1}", widget)
        if "watch|" in widget._session.offers:
            click(widget, "watch|")
        elif not go_wrong(widget):
            continue
        yield from in_every_language(f"{name} {index + 1} afterwards", widget)


def assert_fit(bare, screens, devices=DEVICES, tallest=1000, steady=True):
    screens, faults = list(screens), []
    for device in devices:
        # A phone is the tightest, so elsewhere a sample will do. Its step goes through all three languages.
        chosen = screens[:: 1 if THOROUGH or device == "phone" or len(devices) == 1 else 7 if "tablet" in device else 4]
        names, looks, sent = zip(*chosen, strict=True)
        kinds = list(dict.fromkeys(looks))
        page, (width, height) = bare(device), DEVICES[device].room
        page.open(bw.Lesson("beasty/gate"), listening=False)
        for script in ("fit.js", "covered.js"):
            page.page.add_script_tag(path=Path(__file__).with_name(script))
        pairs = [(kinds.index(look), screen) for look, screen in zip(looks, sent, strict=True)]
        given = [kinds, pairs, (width, min(height, tallest)), 1 if THOROUGH else 20]
        found = page.page.evaluate("text => measureAll(...JSON.parse(text))", json.dumps(given))
        places = defaultdict(list)
        for name, result in zip(names, found, strict=True):
            faults += [f"{device}, {name}: {', '.join(result['faults'])}"] * bool(result["faults"])
            places[result["main"]].append(name)
        if steady and len(places.keys() - {None}) > 1:
            faults.append(f"{device}: the main button moves: { {place: at[0] for place, at in places.items()} }")
    assert not faults, "\n" + "\n".join(faults)


@pytest.mark.parametrize("game", ["beasty", "bohnanza"])
def test_every_step_of_every_lesson(bare, game):
    variants = [id for id in library.variant_lessons() if id.startswith(game)]
    well = library.path_of(game, "well")
    ids = [id for id in bw.lessons(game) if id not in well]
    ids += variants + well if THOROUGH else variants[::9] + well[4:5]
    assert_fit(bare, [screen for id in ids for screen in steps_of(id, bw.Lesson(id))])


def test_puzzles(bare):
    ids = bw.puzzles()[:: 1 if THOROUGH else 8]
    assert_fit(bare, [screen for id in ids for screen in steps_of(id, bw.Puzzle(id))])


def solved(id):
    puzzle = bw.Puzzle(id)
    while puzzle.status != "solved":
        puzzle.play(puzzle._moving.attempt.next_move())
    return puzzle


def test_the_endings_of_puzzles(bare):
    longest = [f"beasty/{id}" for id in ("lion-7", "snake-7", "together-3", "crocodile-14", "crocodile-8")]
    ids = bw.puzzles() if THOROUGH else longest
    screens = [screen for id in ids for screen in in_every_language(id, solved(id))]
    assert_fit(bare, screens, ["phone", "laptop"], steady=False)


def test_tables_and_explorers_with_an_error_showing(bare):
    screens = []
    starts = [beasty.new_game(4, 1), beasty.new_game(2, 1, "advanced"), bohnanza.new_game(5, 1)]
    for number, start in enumerate(starts):
        states = [state for state, _, _ in random_game(start, 1)]
        for turn in range(0, len(states), len(states) // (20 if THOROUGH else 4)):
            for kind in bw.Table, bw.Explorer:
                widget = kind(states[turn], seat=states[turn].to_move)
                widget._session.error = Text("This is solved already.") if kind is bw.Table else None
                screens += in_every_language(f"{kind.__name__} {number} at {turn}", widget)
    assert_fit(bare, screens, steady=False)


def test_an_offer_of_earlier_work_and_an_error_leave_the_hand_whole(bare):
    screens = []
    for start in beasty.new_game(3, 1), bohnanza.new_game(3, 1):
        click(bw.Explorer(start, seat=start.to_move), "comment|", value="Earlier work")
        explorer = bw.Explorer(start, seat=start.to_move)
        click(explorer, "tab|share", "read|")
        assert explorer._session.error and "restore|yes" in explorer._session.offers
        screens += in_every_language(start.game, explorer)
    assert_fit(bare, screens, ["laptop"], steady=False)


def test_many_animals_out_leave_the_hand_whole(bare):
    for device in DEVICES:
        assert_fit(bare, steps_of("six out", bw.Puzzle("beasty/lion-7")), [device])


def test_a_fields_two_buttons_keep_their_words_on_a_phone(bare):
    players = {"A": {"fields": ["1 chili", "1 green"], "hand": ["green"]}, "B": {}, "C": {}}
    table = bw.Table(bohnanza.position(players), seat="A")
    assert_fit(bare, in_every_language("two buttons", table), ["phone"])


def test_all_three_of_practices_menus_show_on_a_phone(bare):
    page = bare("phone")
    for lang in ("en", "ja", "zh-TW"):
        page.open(bw.Practice("beasty", lang=lang))
        assert page.root.locator(".bw-settings").evaluate("row => row.scrollWidth - row.clientWidth") == 0


def test_a_question_is_small(bare):
    full = beasty.position(
        queue=["blue parrot", "red zebra", "blue crocodile", "red giraffe"],
        hands={"green": ["lion", "kangaroo", "seal", "hippo"], "red": ["snake"], "blue": ["monkey"]},
    )
    farm = bohnanza.position(
        {"A": {"hand": ["soy", "red", "blue"], "fields": ["3 soy", "5 chili"]}, "B": {"coins": 2}, "C": {}}
    )
    questions = [
        bw.Question(full, "seal"),
        bw.Question(full, "lion", "fate", "blue parrot"),
        bw.Question(farm, "harvest 2", "coins"),
        bw.Question(farm, "plant 1", "hand"),
        bw.Question(farm, ask="sellable"),
    ]
    screens = [screen for number, question in enumerate(questions) for screen in steps_of(number, question)]
    assert_fit(bare, screens, ["laptop"], tallest=380)
    assert_fit(bare, screens, ["phone"])


def test_the_measure_can_fail(bare):
    lesson = bw.Lesson({"title": "Long", "step": [{"text": "Many words. " * 150, "position": beasty.new_game()}]})
    with pytest.raises(AssertionError, match="bw-teacher hides"):
        assert_fit(bare, steps_of("long", lesson), ["phone"])
