"""What many tests share: random games, and a stand-in for the browser."""

import json
import re
from dataclasses import replace
from html import unescape
from importlib import import_module
from random import Random

from bohnanza_widgets.core.games import GAMES, game_of
from tests.sent import traits_of


def random_game(state, seed):
    """Each state of a random game, with the move and the seat that follow it."""
    rng = Random(seed)
    while not state.is_over:
        seat = rng.choice(state.seats) if game_of(state).closing(state) or rng.random() < 0.05 else state.to_move
        moves = [*state.legal_moves(seat), *random_offers(state, seat, rng)]
        if moves:
            move = state.read_move(rng.choice(moves), seat)
            yield state, move, seat
            state = state.play(move, seat)


def random_offers(state, seat, rng):
    """Legal moves never list a new offer, so games of Bohnanza need some made up."""
    hand = state.hand(seat)
    if not (game_of(state).closing(state) and hand and len(state.offers) < 6):
        return []
    place, other = rng.randrange(len(hand)), rng.choice([name for name in state.seats if name != seat])
    wanted = rng.choice(state.hand(other) + state.revealed + hand)
    offers = [f"offer {hand[place]}@{place + 1} for {wanted}", f"offer {hand[0]}"]
    if seat == state.active:
        offers += [f"offer 1 {bean} for 1 {wanted} to {other}" for bean in state.revealed]
    return offers


def play(state, *moves):
    """Play moves written as "seat: spelling"."""
    for move in moves:
        seat, spelling = move.split(": ")
        state = state.play(spelling, seat)
    return state


def screen_of(widget):
    """What an open view shows. A private screen is sent to it, and is not in the trait."""
    return widget._session.screen if widget._screen.get("behind") else widget._screen


def state_in(panel):
    """The position on a panel's board, however deep inside it that is."""
    return state_in(panel.guest) if hasattr(panel, "guest") else panel.state


def reload(widget):
    """Load the page again while Python lives. Gives all that the new page is sent, as JSON."""
    sent = [traits_of(widget)]
    if sent[0]["_screen"].get("behind"):
        widget._handle_custom_msg({"do": "arrive|"}, [])
    return json.dumps([*sent, screen_of(widget)], ensure_ascii=False)


def frames(widget):
    screen = screen_of(widget)
    return [
        screen["shell"].replace("<!--frame-->", "".join(screen["blocks"][index] for index in frame))
        for frame in screen["frames"]
    ]


def words(widget):
    """The text of the widget as it stands."""
    return " ".join(unescape(re.sub(r"<[^>]*>", "", re.sub(r"</(p|li|div|button)>", " ", frames(widget)[-1]))).split())


def offered(widget):
    """What the page has to press. The session must answer all of it."""
    intents = [unescape(intent) for intent in re.findall(r' data-(?:do|drag)="([^"]*)"', frames(widget)[-1])]
    assert set(intents) <= set(widget._session.offers)
    return intents


def send(widget, intent, value="", epoch=None):
    """Send one thing that the screen offers. The session would drop anything else in silence."""
    offers = widget._session.offers
    assert intent in offers, (intent, list(offers))
    assert offers[intent] is None or value in offers[intent], (intent, value, offers[intent])
    send_unoffered(widget, intent, value, epoch)


def send_unoffered(widget, intent, value="", epoch=None):
    """Send what a stale or a tampered page might."""
    widget._handle_custom_msg({"do": intent, "value": value, "epoch": epoch or screen_of(widget)["epoch"]}, [])


def click(widget, *intents, value=""):
    """Press things that the widget offers, and let it tick as a browser would."""
    for intent in intents:
        assert intent in offered(widget), offered(widget)
        send(widget, intent, value)
        tick(widget)


def tick(widget):
    """Send all that a browser would send at once. Delayed work, such as a poll or a retry, is left to `wait`."""
    while True:
        starts = ("tick|",) if widget._session.wait else ("work|", "tick|")
        if not (waiting := sorted(intent for intent in widget._session.offers if intent.startswith(starts))):
            return
        send(widget, waiting[-1])


def wait(widget):
    """Let the time pass that the widget asked for."""
    [work] = (intent for intent in widget._session.offers if intent.startswith("work|"))
    send(widget, work)
    tick(widget)


def change_game(monkeypatch, name, **parts):
    """A game is a frozen value, so another takes its place in the register."""
    module = import_module(GAMES[name])
    monkeypatch.setattr(module, "GAME", replace(module.GAME, **parts))
