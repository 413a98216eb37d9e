import re
from html import escape

import pytest

from bohnanza_widgets.classroom.paper import Printer
from bohnanza_widgets.classroom.worksheet import new_worksheets
from bohnanza_widgets.core.games import GAMES, game_named

PRINTER = Printer("a4", "en")


def made(game, names=("Ann",), topics=(), rules=(), level=1, questions=4, seed=0):
    return new_worksheets(game, names, topics, rules, level, questions, seed)


@pytest.mark.parametrize(("game", "rule"), [("beasty", "zebra-blocks"), ("bohnanza", "protection")])
def test_no_two_students_share_a_question(game, rule):
    work = made(game, ["Ann"] * 30, rules=[rule], questions=2)
    printed = re.findall(r"</b>(.*?)</article>", PRINTER.sheets(work).replace('<b class="number">', "</b>"))
    assert len({text[1:] for text in printed}) == 60


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_subject_has_a_question_and_an_explanation(game, level):
    tutor = game_named(game).tutor
    wishes = [{"topics": [topic]} for topic in tutor.topics] + [{"rules": [rule]} for rule in tutor.effects]
    for wish in wishes:
        work = made(game, level=level, questions=1, **wish)
        why = work.variants[0].questions[0].explanation().say().replace("'", "’")
        assert why
        assert escape(why) in PRINTER.key(work).replace("&#39;", "’")
        assert escape(why) not in PRINTER.sheets(work).replace("&#39;", "’")


def test_the_letters_in_the_key_are_those_of_the_real_queue():
    for question in made("beasty", level=3, questions=12).variants[0].questions:
        cards = {letter: card for card, letter in question.letters.items()}
        ((move, _),) = question.quiz.moves
        letters = re.findall(r"\b[a-l]\b", question.answer()[0][1].say())
        assert tuple(cards[letter] for letter in letters) == question.quiz.start.play(move).queue


def test_a_sheet_does_not_depend_on_the_answer():
    work = made("beasty")
    before = PRINTER.sheets(work)
    for question in work.variants[0].questions:
        question.quiz.sheet = question.quiz.sheet._replace(answer=((), (), ()))
    assert PRINTER.sheets(work) == before


def test_the_seed_decides_and_a_newcomer_changes_no_other_sheet():
    def first(names, seed):
        work = made("bohnanza", names, seed=seed)
        return [(question.text.say(), repr(question.diagram)) for question in work.variants[0].questions]

    assert first(["Ann"], 1) == first(["Ann", "Bo"], 1) != first(["Ann"], 2)


def test_names_stay_text():
    work = made("beasty", ["<script>alert(1)</script>"])
    for page in (PRINTER.sheets(work), PRINTER.key(work)):
        assert "<script" not in page
        assert "&lt;script&gt;" in page


def test_the_key_does_not_announce_the_end_of_a_game():
    assert "game is over" not in PRINTER.key(made("beasty"))


def test_a_trade_says_which_of_two_like_cards_goes():
    questions = made("bohnanza", rules=["trade"], level=3, questions=12).variants[0].questions
    twins = [one.quiz.start.hand("A").count(one.quiz.sheet.answer[1][0]) > 1 for one in questions]
    assert any(twins)
    assert ["nearer the front" in one.text.say() for one in questions] == twins
