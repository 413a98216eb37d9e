"""What many tests share: random games, and a stand-in for the browser."""

import re
from html import unescape
from random import Random


def random_game(state, seed):
    """Each state of a random game, with the move and the seat that follow it."""
    rng = Random(seed)
    while not state.is_over:
        move = rng.choice(state.legal_moves())
        yield state, move, state.to_move
        state = state.play(move)


def frames(widget):
    screen = widget.get_state()["_screen"]
    return [
        screen["shell"].replace("<!--frame-->", "".join(screen["blocks"][index] for index in frame))
        for frame in screen["frames"]
    ]


def words(widget):
    """The text of the widget as it stands."""
    return " ".join(unescape(re.sub(r"<[^>]*>", "", re.sub(r"</(p|li|div|button)>", " ", frames(widget)[-1]))).split())


def offered(widget):
    return [unescape(intent) for intent in re.findall(r' data-do="([^"]*)"', frames(widget)[-1])]


def send(widget, intent, value="", epoch=None):
    message = {"do": intent, "value": value, "epoch": epoch or widget.get_state()["_screen"]["epoch"]}
    widget._handle_custom_msg(message, [])


def click(widget, *intents, value=""):
    """Press things that the widget offers, and let it tick as a browser would."""
    for intent in intents:
        assert intent in offered(widget), offered(widget)
        send(widget, intent, value)
        tick(widget)


def tick(widget):
    while widget.get_state()["_screen"]["tick"]:
        send(widget, "tick|")
