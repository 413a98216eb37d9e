import re
from html import escape

import pytest

from bohnanza_widgets.classroom.worksheets import questions as worksheet
from bohnanza_widgets.classroom.worksheets.paper import Printer
from bohnanza_widgets.classroom.worksheets.questions import kind_of, new_worksheets
from bohnanza_widgets.core.games import GAMES, game_named
from bohnanza_widgets.text.language import LANGUAGES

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
def test_every_subject_has_a_question_and_an_explanation(game, level, monkeypatch):
    monkeypatch.setattr(worksheet, "_SAMPLE", 1)
    teaching = game_named(game).teaching
    requests = [{"topics": [topic]} for topic in teaching.topics] + [{"rules": [rule]} for rule in teaching.effects]
    for request in requests:
        work = made(game, level=level, questions=1, **request)
        why = work.variants[0].questions[0].explanation().say().replace("'", "’")
        assert why
        assert escape(why) in PRINTER.key(work).replace("&#39;", "’")
        assert escape(why) not in PRINTER.sheets(work).replace("&#39;", "’")


@pytest.mark.parametrize(("game", "topics"), [("beasty", ["zebra", "crocodile"]), ("bohnanza", [])])
def test_every_sheet_has_the_same_mix_and_other_answers(game, topics):
    sheets = [variant.questions for variant in made(game, ["Ann"] * 6, topics).variants]
    (mix,) = {tuple(kind_of(question.quiz) for question in sheet) for sheet in sheets}
    assert len(set(mix)) == 4
    assert len({repr([question.answer() for question in sheet]) for sheet in sheets}) == 6


def test_each_question_shows_its_subject_at_work():
    for variant in made("beasty", ["Ann"] * 6, ["zebra", "crocodile"]).variants:
        for question, rule in zip(variant.questions, ["zebra-blocks", "crocodile-eats"] * 2, strict=True):
            events = [event for event in question.quiz.events if event.phase in ("action", "recurring")]
            assert rule in {event.rule for event in events}
            assert rule == "zebra-blocks" or "bite" in {event.motion for event in events}
            assert any(event.kind == "effect" and event.rule != "chameleon-copies" for event in events)
    for question in made("bohnanza", topics=["last-turn"], questions=12).variants[0].questions:
        assert question.quiz.form.answer != (("0",),)


@pytest.mark.parametrize(("game", "topic"), [("beasty", "zebra"), ("bohnanza", "trade")])
def test_the_paper_speaks_of_paper_and_only_the_key_of_the_seed(game, topic):
    work = made(game, topics=[topic], questions=1)
    sheets, key = PRINTER.sheets(work), PRINTER.key(work)
    assert all(work.variants[0].questions[0].text.say(lang)[-1] in "?？" for lang in LANGUAGES)
    assert "Put the cards" not in sheets and "seed" not in sheets and "seed 0" in key
    assert "(any order)" in sheets and "(any order)" in key


def test_a_subject_that_runs_out_repeats_itself_and_keeps_the_mix(monkeypatch):
    monkeypatch.setattr(worksheet, "_TRIES", 1)
    questions = [variant.questions[0] for variant in made("beasty", ["Ann"] * 60, ["seal"], questions=1).variants]
    assert len({kind_of(one.quiz) for one in questions}) == 1 < len({one.quiz.start for one in questions}) < 60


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
        question.quiz.form = question.quiz.form._replace(answer=((), (), ()))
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
    twins = [one.quiz.start.hand("A").count(one.quiz.form.answer[1][0]) > 1 for one in questions]
    assert any(twins)
    assert ["nearer the front" in one.text.say() for one in questions] == twins
