"""Three people share one notebook. They play a game, explore it and take a lesson, in any order.

After every press, nothing has failed and no card shows to anyone but its holder. After every step, each person's stars
and answers are those of a tally that is kept here.
"""

import json
import os
import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from types import SimpleNamespace

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

import bohnanza_widgets as bw
from bohnanza_widgets.core import shuffle
from bohnanza_widgets.learn.progress.learner import Progress
from tests.helpers import click, offered, reload, screen_of, state_in, words
from tests.learner import do_step

STRESS = int(os.environ.get("STRESS", "1"))
NAMES = ("Ann", "Ben", "Cy")
#: Its steps are: watch, put cards in order, watch, and choose an option.
LESSON, STEPS, QUESTIONS = "beasty/table-rules", 4, (1, 3)
picks = st.integers(0, 11)


@dataclass
class Tally:
    """From the manual: a lesson loses a star for every two slips, keeps at least one, and the best result stands."""

    stars: int = 0
    steps_done: int = 0
    slips: int = 0
    answers: Counter = field(default_factory=Counter)

    def finish_step(self):
        self.steps_done += 1
        if self.steps_done == STEPS:
            self.stars = max(self.stars, 1, 3 - self.slips // 2)
            self.steps_done = self.slips = 0


class SharedDevice(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.course = bw.Course("beasty")
        self.tallies = {name: Tally() for name in NAMES}
        self.learner = None
        #: "map", "lesson", "game" or "what-if".
        self.page = "map"
        #: The real game's positions so far.
        self.states = []
        #: The seat that has said that it holds the device, and the first to have held it in the open what-if.
        self.holder = self.author = None

    def teardown(self):
        self.course.close()

    # Pressing and looking

    def press(self, intent, value=""):
        click(self.course, intent, value=value)
        assert self.course._session.error is None, words(self.course)
        self.check_secrets(json.dumps(screen_of(self.course)))

    def on_screen(self, *starts):
        return sorted({intent for intent in offered(self.course) if intent.startswith(starts)})

    def pick(self, number, *starts):
        intents = self.on_screen(*starts)
        assert intents, (starts, words(self.course))
        return intents[number % len(intents)]

    def check_secrets(self, sent):
        if self.page not in ("game", "what-if") or self.states[-1].is_over:
            return
        others = [seat for seat in self.states[-1].seats if seat != self.holder]
        assert not [seat for seat in others if f"{seat} was here" in sent]
        if not (self.page == "what-if" and self.author == self.holder and self.on_made_up_cards()):
            sent = re.sub(r'bw-could-hold\\">.*?</div>', self.without_a_whole_suit, sent)
            assert not [card for seat in others for card in self.states[-1].hand(seat) if card in sent]

    def without_a_whole_suit(self, row):
        """A row of the cards that a seat could hold tells nothing, if it has every one that has not been played."""
        cards = re.findall(r"hold\|\d (\w+ \w+)", row[0])
        return "" if set(cards) == set(self.node.state.unplayed(cards[0].split()[0])) else row[0]

    def on_made_up_cards(self):
        """There, another seat may hold one of its real cards by chance."""
        changed = any(step.kind in ("shuffle", "position") for step in self.node.path())
        return changed and self.node.state not in self.states

    @property
    def node(self):
        return self.course._session.front.tree.current

    # Finding the way

    def answer_the_curtain(self):
        """Whoever is called for takes the device."""
        if "Pass the device to" in words(self.course):
            [take] = self.on_screen("take|")
            self.holder = take.partition("|")[2]
            if self.page == "what-if":
                self.author = self.author or self.holder
            self.press(take)

    def leave_what_if(self):
        if self.page == "what-if":
            self.cancel_edit()
            self.page, self.holder = "game", None
            self.press("return|")

    def cancel_edit(self):
        if "edited|" in offered(self.course):
            self.press("edited|")

    def go_to_map(self):
        self.leave_what_if()
        if self.page != "map":
            self.page, self.holder = "map", None
            self.press("game|beasty")

    def go_to_game(self):
        self.leave_what_if()
        if self.page == "game" and not self.states[-1].is_over:
            return
        self.go_to_map()
        if self.states and not self.states[-1].is_over:
            self.page = "game"
            self.press("play_game|")
            assert state_in(self.course._panel) == self.states[-1]
            return
        self.press("play_game|")
        self.press("players|", "3")
        for place, name in enumerate(NAMES):
            self.press(f"player_kind|{place}", "person")
            self.press(f"player_name|{place}", name)
        self.press("start|")
        self.page, self.states = "game", [state_in(self.course._panel)]

    def go_to_what_if(self, behind_the_curtain=False):
        if self.page == "what-if":
            self.answer_the_curtain()
            self.cancel_edit()
            return
        self.go_to_game()
        if not behind_the_curtain:
            self.answer_the_curtain()
        self.page, self.author = "what-if", self.holder
        self.press("whatif|")

    def draft_a_move(self, number):
        while not (intent := self.pick(number, "play|", "draft|")).startswith("play|"):
            self.press(intent)
            number = -1
        return intent

    # The game

    @initialize(number=picks)
    def start_a_game(self, number):
        self.play([number])

    @rule(moves=st.lists(picks, min_size=1, max_size=2))
    def play(self, moves):
        for number in moves:
            self.go_to_game()
            self.answer_the_curtain()
            intent = self.draft_a_move(number)
            self.states.append(self.states[-1].play(intent.partition("|")[2]))
            self.holder = None
            self.press(intent)
            assert state_in(self.course._panel) == self.states[-1]

    @rule()
    def look_at_my_hand(self):
        self.go_to_game()
        self.answer_the_curtain()
        assert all(card in json.dumps(screen_of(self.course)) for card in self.states[-1].hand(self.holder))

    # What-ifs

    @rule(behind_the_curtain=st.booleans(), tab=picks)
    def open_a_what_if(self, behind_the_curtain, tab):
        self.go_to_what_if(behind_the_curtain)
        if "restore|yes" in offered(self.course):
            self.press("restore|yes")
        self.press(self.pick(tab, "tab|moves", "tab|compare", "tab|notes", "tab|share"))

    @rule(behind_the_curtain=st.booleans())
    def show_all_hands(self, behind_the_curtain):
        self.go_to_what_if(behind_the_curtain)
        while self.on_made_up_cards():
            self.press(f"goto|{self.node.parent.id}")
        self.press("reveal|")

    @rule(until=st.sampled_from(["looking back", "keeping it", "opening the editor"]))
    def edit(self, until):
        self.go_to_what_if()
        if "editor|" not in offered(self.course):
            self.press("tab|change")
        self.press("editor|")
        if until != "opening the editor":
            self.press("edited|keep")
            self.press("comment|", f"{self.holder} was here")
        if until == "looking back":
            self.step_back_and_forth_and_pass_the_device_when_asked()

    @rule()
    def step_back_and_forth_and_pass_the_device_when_asked(self):
        self.go_to_what_if()
        line = self.node.path()[-4:]
        for node in [*line[-2::-1], *line[1:]]:
            self.press(f"goto|{node.id}")
            self.answer_the_curtain()

    # The lesson

    @rule(name=st.sampled_from(NAMES), slips=st.lists(st.integers(0, 2), max_size=STEPS), gives_up=st.booleans())
    def learn(self, name, slips, gives_up):
        """For each number, a step with that many wrong answers. With none, the person only opens the lesson."""
        tally = self.tallies[name]
        self.go_to_map()
        if self.learner != name:
            self.press("learner|", name)
            self.learner = name
        self.page = "lesson"
        self.press(f"open|{LESSON}")
        for left, wrong in zip(range(len(slips), 0, -1), slips[: STEPS - tally.steps_done], strict=False):
            step = tally.steps_done
            for _ in range(wrong * (step in QUESTIONS)):
                self.press(f"step|{step}")
                self.answer_wrongly()
                tally.slips += 1
                tally.answers[step] += 1
            if gives_up and left == 1:
                break
            self.press(f"step|{step}")
            do_step(self.course, self.course._panel.guest)
            tally.answers[step] += step in QUESTIONS
            tally.finish_step()

    def answer_wrongly(self):
        form = self.course._panel.guest.guest.form
        self.press(next((f"option|{one}" for one in form.options if (one,) not in form.answer), "check|"))
        assert "Not quite" in words(self.course)

    # The device

    @rule()
    def reload_the_page(self):
        self.holder = None
        self.check_secrets(reload(self.course))

    @rule()
    def restart_python(self):
        """A lesson keeps the steps that are done, and its slips are counted afresh."""
        self.course.close()
        self.course, self.page, self.holder = bw.Course("beasty"), "map", None
        for tally in self.tallies.values():
            tally.slips = 0

    @invariant()
    def the_marks_are_the_tally(self):
        for name, tally in self.tallies.items():
            kept = Progress(name)
            answers = Counter(entry.step for entry in kept.entries() if entry.did == "guess")
            assert (kept.stars_in(LESSON), answers) == (tally.stars, +tally.answers), name


def test_people_who_share_a_device_keep_their_cards_and_their_marks(tmp_path_factory, monkeypatch):
    @seed(1)
    def device():
        monkeypatch.setenv("BOHNANZA_WIDGETS_DATA", str(tmp_path_factory.mktemp("device")))
        monkeypatch.setattr(shuffle, "os", SimpleNamespace(urandom=Random(0).randbytes))
        return SharedDevice()

    run_state_machine_as_test(device, settings=settings(max_examples=4 * STRESS, stateful_step_count=20))
