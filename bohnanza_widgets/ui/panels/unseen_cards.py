"""The panel of the cards that have not been seen yet."""

from __future__ import annotations

from htpy import Node

from ...analysis.search import percent
from ...analysis.sight import Sight
from ...analysis.unseen import Whereabouts, whereabouts
from ...core.games import game_of
from ...core.sketching import Sketcher
from ...core.trees.tree import Node as TreeNode
from ...drawing.markup import wrap
from ...text.language import Text
from .catalogue import reference_sheet

TITLE = Text("Cards not seen yet")


def _row(sketcher: Sketcher, found: Whereabouts, lang: str) -> Node:
    meaning = Text("the chance that it comes next") if found.zone.stock else Text("the chance that it is there")
    cards = [
        wrap(
            "span",
            "bw-odds",
            sketcher.chip(card, lang),
            wrap("b", "", f"{percent(chance)}%"),
            count > 1 and wrap("small", "", f"×{count}"),
        )
        for card, (count, chance) in found.cards.items()
    ]
    title = wrap("p", "", wrap("b", "", found.zone.title.say(lang)), " ", wrap("small", "", meaning.say(lang)))
    return wrap("section", "", title, wrap("div", "bw-foot", cards))


def unseen_cards(node: TreeNode, sight: Sight, lang: str) -> Node:
    found = sorted(whereabouts(node.state, node.unknown, sight), key=lambda one: one.zone.stock)
    rows = [_row(game_of(node.state).sketcher, one, lang) for one in found]
    note = (
        Text("These chances go by the shuffle alone, not by how anyone has played.")
        if rows
        else Text("You have seen every card.")
    )
    return reference_sheet(TITLE, "unseen", [rows, wrap("small", "", note.say(lang))], lang)
