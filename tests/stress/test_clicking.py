"""Seeded random clicking in every widget. STRESS=20 makes it 2,000 clicks in each."""

import os
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from bohnanza_widgets.ui import slices
from bohnanza_widgets.ui.panels.classroom import student, table_seat
from bohnanza_widgets.ui.screen import BUTTON
from tests.every_widget import WIDGETS
from tests.helpers import frames, screen_of, send

CLICKS = 100 * int(os.environ.get("STRESS", "1"))
TYPED = ["Ann", "", " ", "<script>", "../x", "花子", "x" * 3000, "\0", "\ud800", "a.json/e30="]
#: What every screen has, and what therefore is no sign of life.
ALWAYS = {"lang", "dismiss", "resume", "work"}
#: What gets a game any further.
ONWARD = {"play", "draft", "take", "wake", "pass", "tick", "name", "named", "enter", "carry_on"}

pytestmark = pytest.mark.parametrize("name", WIDGETS)


@pytest.fixture
def widget(name, tmp_path, monkeypatch):
    """Its clock is a counter, so that thinking in slices takes the same clicks on any machine."""
    clock = count(step=0.005).__next__
    monkeypatch.setattr(table_seat, "time", SimpleNamespace(monotonic=clock))
    for module in slices, student:
        monkeypatch.setattr(module, "monotonic", clock)
    (tmp_path / "work").mkdir()
    made = WIDGETS[name](tmp_path / "work")
    yield made
    made.close()


def verbs(widget):
    return {intent.partition("|")[0] for intent in widget._session.offers}


def press_something(widget, rng):
    """A kind of button is picked first, so that a palette of forty cards does not crowd out the rest."""
    kinds = sorted(verbs(widget))
    verb = rng.choices(kinds, [0.2 if kind == "lang" else 4 if kind in ONWARD else 1 for kind in kinds])[0]
    intent = rng.choice(sorted(intent for intent in widget._session.offers if intent.startswith(f"{verb}|")))
    value = rng.choice(widget._session.offers[intent] or TYPED)
    send(widget, intent, value)
    return intent, value


def click_at_random(name, widget, caplog, clicks):
    rng, pressed = Random(name), []
    for _ in range(clicks):
        pressed.append(press_something(widget, rng))
        assert not caplog.records, pressed[-12:]
        assert frames(widget)[-1]
        assert verbs(widget) - ALWAYS or name.endswith(("view", "report")), pressed[-12:]
        if name.endswith("table") and widget._session.front is widget._panel and not widget.state.is_over:
            assert verbs(widget) & ONWARD, pressed[-12:]


def test_random_clicks_give_no_error_and_no_dead_end(name, widget, caplog):
    click_at_random(name, widget, caplog, CLICKS)


def test_malformed_intents_change_nothing(name, widget, caplog):
    rng = Random(name)
    junk = [None, True, -1, 1e308, "", "junk", "|", "play|", "__init__|", [], ["play|"], {}, {"do": {}}, "x" * 100_000]
    for _ in range(CLICKS // 20):
        press_something(widget, rng)
        before, epoch = (widget.get_state(), screen_of(widget)), screen_of(widget)["epoch"]
        for intent, values in list(widget._session.offers.items()):
            sound = {"do": intent, "value": (values or BUTTON)[0], "epoch": epoch}
            wrong = [value for value in junk if not isinstance(value, str) or (values and value not in values)]
            for message in (
                rng.choice(junk),
                sound | {"do": rng.choice([other for other in junk if other != "play|"])},
                sound | {"do": intent + "junk"},
                sound | {"epoch": rng.choice([other for other in junk if other != epoch])},
                sound | {"value": rng.choice(wrong)},
            ):
                widget._handle_custom_msg(message, [])
        widget.set_state(dict.fromkeys([*widget.keys, "state", "lang"], rng.choice(junk)))
        assert (widget.get_state(), screen_of(widget)) == before
    assert not caplog.records
