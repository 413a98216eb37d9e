"""Every move from a position, side by side, each with its outcome in miniature."""

from __future__ import annotations

from htpy import Node

from .....drawing.markup import press, wrap
from .....text.language import Text
from ...coach import worth
from .tool import Tool


class AllMovesTool(Tool):
    tab, title = "moves", Text("All moves")

    def sheet(self, lang: str) -> Node:
        node, state, game, values = self.here, self.here.state, self.game, self.explorer.coach.values
        seat = self.explorer.viewer if self.explorer.scene(lang).live else None
        if seat and any(node.unknown.get(f"hand:{seat}", ())):
            return wrap("p", "", Text("This hand has unknown cards. Press a ? to say which card it is.").say(lang))
        view = state.view(seat)
        valued = {value.move: value for value in values if value.move}
        moves = list(dict.fromkeys([*valued, *view.legal_moves(), *(game.strategy.offers(view) if seat else ())]))
        if not moves and state.to_move not in (None, seat):
            waiting = Text("{seat} is to move, and you cannot see that hand.", seat=game.seat_name(state.to_move or ""))
            return wrap("p", "", waiting.say(lang))
        if not moves:
            return wrap("p", "", Text("There is no move to make here.").say(lang))
        groups: dict[str, list[str]] = {}
        for move in (state.read_move(move, seat) for move in moves):
            outcome = game.sketcher.miniature(view, move, state.play(move, seat).view(seat), lang)
            groups.setdefault(wrap("div", "bw-mini", outcome, data_id=game.is_offer(move) and str(move)), []).append(
                move
            )

        def choice(move: str) -> Node:
            button = press(game.move_name(move, seen=True, view=view).say(lang), "play", move)
            return wrap("div", "", button, move in valued and wrap("small", "", worth(valued[move]).say(lang)))

        cards = [
            wrap(
                "div",
                "bw-option" + " bw-best" * bool(values and values[0].move in group),
                outcome,
                [choice(move) for move in group],
            )
            for outcome, group in groups.items()
        ]
        return wrap("div", "bw-fan", cards)
