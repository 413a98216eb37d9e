"""The position editor."""

from __future__ import annotations

from htpy import Node

from ....analysis.editing import Editing, Spot
from ....drawing.markup import choices, icon, intent, press, wrap
from ....text.language import Text
from ....text.spelling import UNKNOWN
from ..spots import end_spot, spots, token

#: A longer row shows its start and a count.
_SHOWN = 24


class Editor:
    def __init__(self, editing: Editing) -> None:
        self.editing = editing
        self._held: Spot | None = None
        self._adding: str | None = None
        self._unfolded: set[str] = set()

    def _zone(self, index: str) -> str:
        return list(self.editing.zones)[int(index)]

    def _spot(self, words: str) -> Spot:
        zone, place = words.split()
        return self._zone(zone), int(place)

    def handle(self, action: str, value: str) -> None:
        verb, _, argument = action.partition(" ")
        editing, held, self._held = self.editing, self._held, None
        editing.next_step()
        if verb == "lift":
            self._held = self._spot(argument)
        elif verb == "spot":
            spot = self._spot(argument)
            if held is None and spot[1] < len(editing.sketch.cards[spot[0]]):
                self._held = spot
            elif held and held != spot:
                editing.move(held, spot)
        elif verb == "nudge" and held:
            self._held = editing.move(held, (held[0], held[1] + int(argument)))
        elif verb == "remove" and held:
            editing.remove(held)
        elif verb == "forget":
            editing.forget(*(held if held and not argument else (self._zone(argument),)))
        elif verb == "clear":
            editing.clear(self._zone(argument))
        elif verb == "unfold":
            self._unfolded.add(self._zone(argument))
        elif verb == "open":
            self._adding = None if self._adding == self._zone(argument) else self._zone(argument)
        elif verb == "add" and self._adding:
            editing.add(self._adding, argument)
        elif verb == "set":
            key, setting = list(editing.settings.items())[int(argument)]
            if value in setting.choices:
                editing.set(key, value)

    def draw(self, lang: str) -> Node:
        editing, problem = self.editing, self.editing.problem()
        status = problem or Text("This position is possible. Pick a card and then its new place, or drag it.")
        remark = [" ", wrap("b", "", said.say(lang))] if (said := editing.remark()) else None
        bar = wrap(
            "div",
            "bw-verdict" + " bw-bad" * bool(problem),
            wrap("p", "", status.say(lang), remark, role="status"),
            press(Text("Cancel").say(lang), "edited"),
            press(Text("Use this position").say(lang), "edited", "keep", "bw-primary", enabled=not problem),
        )
        settings = [
            choices(setting.title, setting.choices, editing.sketch.settings[key], lang, "edit", f"set {index}")
            for index, (key, setting) in enumerate(editing.settings.items())
        ]
        rows = [self._row(index, zone, lang) for index, zone in enumerate(editing.zones)]
        return [bar, wrap("div", "bw-foot", settings), wrap("div", "bw-editor", rows)]

    def _row(self, index: int, name: str, lang: str) -> Node:
        editing, held = self.editing, self._held
        zone, cards = editing.zones[name], editing.sketch.cards[name]
        shown = cards if name in self._unfolded else cards[:_SHOWN]
        tokens = [token(editing.sketcher, card, lang) for card in shown]
        row = spots("edit", index, tokens, held[1] if held and held[0] == name else None)
        if len(shown) < len(cards):
            row.append(press(f"+{len(cards) - len(shown)}", "edit", f"unfold {index}"))
        welcome = held is not None and editing.accepts(name, editing.sketch.cards[held[0]][held[1]])
        end = end_spot("edit", index, len(cards), zone.title, welcome, lang)
        title = wrap("b", "", f"{zone.title.say(lang)} ({len(cards)})")
        head = wrap("div", "bw-head", title, wrap("span", "bw-gap"), self._tools(index, name, lang))
        return wrap(
            "section", "bw-zone", head, wrap("div", "bw-spots", row, end), self._palette(name, lang), data_id=index
        )

    def _tools(self, index: int, name: str, lang: str) -> Node:
        zone = self.editing.zones[name]

        def tool(label: Text, action: str, picture: str = "", keys: str | None = None) -> Node:
            words = label.say(lang)
            return press(
                icon(picture) if picture else words, "edit", action, aria_label=words, data_keys=keys, data_repeat=True
            )

        if self._held and self._held[0] == name:
            return [
                tool(Text("Move left"), "nudge -1", "back", "ArrowLeft"),
                tool(Text("Move right"), "nudge 1", "forward", "ArrowRight"),
                zone.secret and tool(Text("Unknown"), "forget", keys="?"),
                tool(Text("Remove"), "remove", keys="Delete"),
            ]
        adding = str(self._adding == name).lower()
        return [
            zone.secret and tool(Text("All unknown"), f"forget {index}"),
            tool(Text("Clear"), f"clear {index}"),
            press(Text("Add").say(lang), "edit", f"open {index}", aria_pressed=adding),
        ]

    def _palette(self, name: str, lang: str) -> Node:
        if self._adding != name:
            return None
        zone, sketcher = self.editing.zones[name], self.editing.sketcher
        cards = [*zone.palette, *[UNKNOWN] * zone.secret]

        def button(card: str) -> Node:
            name = wrap("small", "", (Text("Unknown") if card == UNKNOWN else sketcher.name(card)).say(lang))
            face = wrap("span", "", token(sketcher, card, lang), aria_hidden="true")
            return wrap("button", "bw-spot", face, name, data_repeat=True, **intent("edit", f"add {card}"))

        return wrap("div", "bw-spots bw-palette-row", [*map(button, cards)])
