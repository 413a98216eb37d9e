"""A tree as a web page. Every board is drawn here, as the explorer would draw it. The page steps through them."""

from __future__ import annotations

import json
import re
import unicodedata
from dataclasses import replace
from typing import Any

import htpy as h
from markupsafe import Markup

from ....analysis.sight import Sight
from ....core.games import game_of
from ....core.scene import Scene
from ....core.trees.tree import Node, Tree
from ....core.trees.turn_ends import ends_turn
from ....drawing.markup import group, icon, rich, wrap
from ....text.errors import InvalidInput
from ....text.language import Text
from ... import assets
from ...marks import shown_arrows
from ..pointers import pointers
from ..timeline.chart import TITLE, Chart
from ..timeline.strip import pressable, scrolling
from .labels import label

MOST_POSITIONS = 3000
#: In letters, of up to four bytes each. A file's name can take 255 bytes.
_LONGEST_NAME = 60
_BLOCKS = re.compile(r"(?=<(?:div|section|button|span))")
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"


def _scene(node: Node, sight: Sight, lang: str) -> Scene:
    """An open table is seen from one seat throughout, so that the board does not turn at every step."""
    open, seats = sight.sees_all(node), node.state.seats
    seat = sight.seat if sight.seat in seats else seats[0] if open and seats else None
    if not game_of(node.state).out_of_turn and all(node.unknown.get(f"hand:{seat}") or [False]):
        seat = None  # Its cards would be a row of question marks.
    scene = Scene.of(node.state, seat, open, node.unknown, lang=lang, recorded=True)
    return replace(scene, arrows=shown_arrows(node, scene, open))


def _caption(node: Node, scene: Scene) -> Markup:
    events = node.before.explain(node.move, node.seat).events if node.move else ()
    told = [event for event in events if not event.routine or event is events[0] or event.targets]
    listeners = () if node.unknown else scene.hands
    return group([wrap("li", "", rich(event.told_to(listeners), scene.lang, event.actor)) for event in told])


def _data(tree: Tree, sight: Sight, lang: str) -> dict[str, Any]:
    """Boards are much alike, so each block of markup is kept once."""
    ids = {node: number for number, node in enumerate(tree.root.subtree())}
    blocks: dict[str, int] = {}
    ended: dict[Node | None, int] = {None: 0}
    nodes = []
    for node in ids:
        scene, game = _scene(node, sight, lang), game_of(node.state)
        ended[node] = ended[node.parent] + ends_turn(node)
        name = label(node, sight)
        if node.seat:
            name = Text("{where}: {problem}", where=game.seat_name(node.seat), problem=name)
        frame = group(game.board(scene), pointers(scene))
        nodes.append(
            {
                "parent": ids[node.parent] if node.parent else None,
                "children": [ids[child] for child in node.children],
                "name": f"{ended[node.parent] + 1}. " * bool(node.move) + name.say(lang),
                "board": [blocks.setdefault(part, len(blocks)) for part in _BLOCKS.split(str(frame))],
                "caption": str(_caption(node, scene)),
                "comment": str(node.comment),
                "chapter": node.chapter,
            }
        )
    main = Chart([tree.root, *tree.root.onward()], sight, lang)
    timeline = scrolling(pressable(main, None, lambda node: {"data_goto": str(ids[node])}), lang)
    return {"blocks": list(blocks), "nodes": nodes, "timeline": timeline + wrap("small", "", main.lanes.key)}


def _step(name: str, words: Text, content: h.Node, lang: str) -> h.Node:
    return h.button(".bw-button", type="button", data_step=name, aria_label=words.say(lang), title=words.say(lang))[
        content
    ]


def _body(title: str, lang: str) -> h.Node:
    onward = Text("Step forward")
    return h.div(".bw-page")[
        h.div(".bw-head")[h.h3[title], h.span(".bw-gap"), h.select(hidden=True, aria_label=Text("Chapters").say(lang))],
        h.div(".bw-main")[
            h.div(".bw-stage")[h.div(".bw-frame")],
            h.div(".bw-words", aria_live="polite", tabindex=0)[h.b(".bw-move-name"), h.p(".bw-said"), h.ul],
        ],
        h.details(".bw-page-timeline")[h.summary[TITLE.say(lang)], h.div(".bw-over-time")],
        h.div(".bw-foot.bw-choices", role="group", aria_label=Text("Other lines").say(lang)),
        h.div(".bw-foot.bw-steps")[
            _step("first", Text("Start"), Text("Start").say(lang), lang),
            _step("back", Text("Step back"), icon("back"), lang),
            h.input(type="range", min=0, value=0, aria_label=Text("The tree of what-ifs").say(lang)),
            _step("forward", onward, icon("forward"), lang),
            _step("last", Text("Skip to the end"), icon("skip"), lang),
        ],
    ]


def page_name(tree: Tree) -> str:
    """The words of the title, in any script, with nothing that a file system might refuse."""
    letters = (sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in tree.title[:_LONGEST_NAME])
    return ("-".join("".join(letters).split()) or f"{tree.root.state.game}-study") + ".html"


def web_page(tree: Tree, sight: Sight, lang: str) -> str:
    if len(tree) > MOST_POSITIONS:
        raise InvalidInput(Text("A web page can hold at most {limit} positions.", limit=MOST_POSITIONS))
    game = game_of(tree.root.state)
    title = tree.title or game.title.say(lang)
    looks = dict.fromkeys(game.style(node.state.rules) for node in tree.root.subtree() if not node.move)
    style = assets.study_style("".join(looks) + assets.styles("timeline"))
    packed = assets.deflated(json.dumps(_data(tree, sight, lang) | {"style": style}, separators=(",", ":")))
    page = h.html(lang=lang)[
        h.head[
            h.meta(charset="utf-8"),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.meta(http_equiv="Content-Security-Policy", content=_POLICY),
            h.title[title],
        ],
        h.body[
            h.noscript[Text("Open this file in a web browser, with JavaScript on.").say(lang)],
            h.main(".bw-host")[
                h.div(".bw", hidden=True, data_study=packed)[_body(title, lang), h.div(".bw-layer", inert=True)]
            ],
            h.script(type="module")[Markup(assets.study_script())],
        ],
    ]
    return str(page)
