import gettext
import re
from functools import cache
from io import BytesIO

import pytest
from markdown_it import MarkdownIt

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.text.language import Word, all_of
from tests.helpers import click, random_game, words
from tools import catalogues

template = cache(catalogues.template)
pytestmark = pytest.mark.parametrize("lang", catalogues.TRANSLATED)


def english(text):
    return set(re.findall(r"[A-Za-z]{3,}", text)) - {"English", "Python", "SVG"}


def test_every_message_is_translated_with_its_fields(lang):
    catalog, faults = catalogues.read(lang), []
    for message in filter(lambda message: message.id, template()):
        found = catalog.get(message.id, message.context)
        source, translation = message.id, found and found.string
        if message.pluralizable:
            source, translation = source[1], translation and translation[0]
        if (
            not translation
            or found.fuzzy
            or set(re.findall(r"{\w*}", source)) != set(re.findall(r"{\w*}", translation))
        ):
            faults.append(source)
    assert faults == []


def test_nobody_is_told_to_click_or_point(lang):
    mouse = re.compile(r"(?i)\b(click|hover|(?<!turning )point at)\b|クリック|カーソル|マウス|點擊|滑鼠")
    said = [str((message.id, message.string)) for message in catalogues.read(lang)]
    assert [words for words in said if mouse.search(words)] == []


def test_the_compiled_catalogue_is_up_to_date(lang):
    def messages(data):
        return {key: value for key, value in gettext.GNUTranslations(BytesIO(data))._catalog.items() if key}

    shipped = catalogues.source(lang).with_suffix(".mo").read_bytes()
    assert messages(shipped) == messages(catalogues.compiled(catalogues.read(lang)))


def test_whole_games_are_told_without_english(lang):
    for start in beasty.new_game(4, 1, "advanced"), bohnanza.new_game(3, 1), bohnanza.new_game(2, 1, "rio-grande"):
        for state, move, seat in random_game(start, 1):
            assert english(state.explain(move, seat).text(lang, seat)) == set()


def test_the_course_shows_no_english(lang):
    widgets = [bw.Course(game, lang=lang) for game in ("beasty", "bohnanza")]
    for widget in [*widgets, *(bw.Puzzle(id, lang=lang) for id in bw.puzzles()[::7])]:
        assert english(words(widget)) == set()
    for id in bw.lessons():
        lesson = bw.Lesson(id, lang=lang)
        for _ in lesson.steps:
            assert english(words(lesson)) == set(), id
            lesson.next()


def test_the_switch_changes_the_controls_and_the_errors(lang):
    explorer = bw.Explorer(beasty.position(queue=["red lion"], hands={"red": ["seal"]}))
    click(explorer, "lang|", value=lang)
    click(explorer, "tab|change", "editor|", "edit|open 0", "edit|add red lion")
    assert (explorer.lang, english(words(explorer))) == (lang, set())


def test_no_sentence_is_in_the_other_language(lang):
    kana = re.compile("[ぁ-ゖァ-ヺ]")
    said = [str(message.string) for message in catalogues.read(lang) if message.id]
    if lang == "ja":
        assert [words for words in said if re.search("[這們沒嗎]", words)] == []
    else:
        assert [words for words in said if kana.search(words)] == []


def test_bold_words_are_bold(lang):
    """Markdown leaves the stars in "**word。**next", since no space follows them."""
    said = [message.string for message in catalogues.read(lang) if "**" in message.id]
    assert said and [words for words in said if "**" in MarkdownIt().render(words)] == []


def test_a_number_is_spaced_as_its_language_spaces_it(lang):
    state = bohnanza.position({"A": {"hand": ["red"], "fields": ["3 soy"]}, "B": {}, "C": {}})
    beans = all_of(Word("beans", "{count} {bean}", count=count, bean=state.fields("A")[0].bean) for count in (1, 2))
    assert beans.say(lang) == {"ja": "大豆1枚と大豆2枚", "zh-TW": "1 張黃豆和 2 張黃豆"}[lang]
    harvest = {"ja": "大豆3枚を売ってコイン1枚", "zh-TW": "收成 3 張黃豆，得到 1 枚金幣"}
    assert harvest[lang] in state.explain("harvest 1").text(lang)


def test_the_cards_at_the_ends_of_a_guides_arrow_are_named(lang):
    puzzle = bw.Puzzle("beasty/parrot-2", lang=lang)
    click(puzzle, "point|green crocodile", "point|red lion")
    told = {"ja": "緑のワニから赤のライオンへの矢印。", "zh-TW": "從綠色鱷魚指向紅色獅子的箭頭。"}
    assert told[lang] in words(puzzle)
