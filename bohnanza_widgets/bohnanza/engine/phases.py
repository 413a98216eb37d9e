"""A turn as the rulebook lists it, and a turn of the duel. After its last phase comes the draw."""

from __future__ import annotations

from dataclasses import replace

from ...text.language import N_, Text, Word
from . import turn
from .tabletop import Phase
from .verbs.answer import ACCEPT, REMOVE
from .verbs.buy import BUY_FIELD
from .verbs.discard import DISCARD
from .verbs.go_on import GO_ON
from .verbs.harvest import HARVEST
from .verbs.offer import OFFER
from .verbs.plant import PLANT

VERBS = {verb.word: verb for verb in (PLANT, HARVEST, BUY_FIELD, GO_ON, OFFER, ACCEPT, REMOVE, DISCARD)}
ANY_TIME = HARVEST, BUY_FIELD

_PLANTING = Phase(
    "plant",
    title=Word("phase", "Plant"),
    rules=(Text("You must plant the front card of your hand, and you may plant the next one too."),),
    begins=(turn.note_empty_hand,),
    verbs=(PLANT, GO_ON),
    plants_from="hand",
    compulsory=True,
    most_planted=1,
    is_done=lambda table: not turn.to_plant(table, table.active),
    on_next=turn.note_stop,
    next_label=Text("Stop planting"),
    prompt=N_("{seat}: plant your front card, the {bean}."),
    busy=N_("{seat} is planting."),
)
_TRADING = Phase(
    "trade",
    title=Word("phase", "Trade"),
    rules=(Text("Turn up two cards. Trade them, and any cards in your hand, with the others. A gift can be refused."),),
    begins=(turn.turn_up,),
    turned_up=True,
    verbs=(GO_ON, OFFER, ACCEPT, REMOVE),
    order=lambda table, move: move.number,
    on_next=turn.keep_the_rest,
    next_label=Text("End trading"),
    busy=N_("{seat} is trading. Anyone may make an offer."),
)
_PLANTING_NEW_BEANS = Phase(
    "plant-received",
    title=Word("phase", "Plant new beans"),
    rules=(
        Text("Everyone plants what they received, in any order. You also plant the turned-up cards that are left."),
    ),
    turned_up=True,
    verbs=(PLANT,),
    plants_from="waiting",
    compulsory=True,
    is_done=lambda table: not any(table.waiting),
    prompt=N_("{seat}: plant all your new beans, in any order."),
    busy=N_("{seat} is planting new beans."),
)
TURN = _PLANTING, _TRADING, _PLANTING_NEW_BEANS

_LEFTOVERS = Phase(
    "plant-received",
    title=Word("phase", "Leftovers"),
    rules=(Text("Plant or discard each card that your opponent left."),),
    verbs=(PLANT, DISCARD),
    order=lambda table, move: table.waiting[table.active].index(move.bean),
    plants_from="waiting",
    is_done=lambda table: not any(table.waiting),
    prompt=N_("Plant or discard each card that was left to you."),
    busy=N_("{seat} is planting or discarding the leftovers."),
)
_PLANTING_AND_DISCARDING = replace(
    _PLANTING,
    rules=(*_PLANTING.rules, Text("You may discard any one card from your hand.")),
    verbs=(PLANT, GO_ON, DISCARD),
    most_planted=2,
    is_done=lambda table: not table.hands[table.active],
)
_CHOOSING = Phase(
    "trade",
    title=Word("phase", "Turn up"),
    rules=(
        Text("Turn up three cards. While the top discard is of one of those kinds, it joins them."),
        Text("Plant any of these, and leave the rest to your opponent."),
    ),
    begins=(turn.turn_up, turn.add_matching_discards),
    turned_up=True,
    verbs=(PLANT, GO_ON),
    plants_from="revealed",
    on_next=turn.leave_the_rest,
    next_label=Text("End turn"),
    prompt=N_("Plant any turned-up cards. The rest go to your opponent."),
    busy=N_("{seat} is choosing from the turned-up cards."),
)
DUEL = _LEFTOVERS, _PLANTING_AND_DISCARDING, _CHOOSING
