"""The part of the board that belongs to the seat at the screen: its fields, its hand, and what it is asked to do."""

from __future__ import annotations

from typing import cast

from htpy import Node
from markupsafe import Markup

from ...core.scene import Scene
from ...drawing.markup import parade, press, prompt_row, unknown_card, wrap
from ...text.language import Text, Word
from ..beans.bean import HIDDEN, Bean, Beans
from ..engine import fields, trade
from ..engine.amounts import money
from ..engine.moves import BUY, NEXT, Pick, discard_move, simple
from ..engine.turn import must_plant, to_plant
from ..engine.verbs.go_on import going_on
from ..engine.verbs.plant import planting
from ..engine.view import View
from . import market
from .draft import Draft, card_token
from .faces import earlier_places, face
from .plots import plot
from .staging import STAGING


class Tray:
    def __init__(self, scene: Scene, view: View, draft: Draft) -> None:
        self.scene, self.view, self.draft, self.table = scene, view, draft, view.table
        self.legal = view.legal_moves() if scene.live else ()
        self.own = () if view.me is None else self.table.fields[view.me]
        self.trading = scene.live and trade.is_open(self.table)
        beans = to_plant(self.table, view.me) if scene.live and view.me is not None and not view.is_over else ()
        self.hand = cast(Beans, scene.hands.get(view.seat or "", ()))
        #: Whether the card to plant is one that the user has not named yet.
        self.blind = bool(beans) and self.table.phase.from_hand and self.hand[0] == HIDDEN
        beans = () if self.blind else beans
        roomy = [bean for bean in beans if fields.fitting(self.own, bean)]
        #: The bean that the fields' buttons plant.
        self.bean = draft.selected if draft.selected in beans else next(iter(roomy or beans), None)
        self.stuck = self.bean is not None and self.bean not in roomy

    def draw(self) -> Markup:
        scene, view = self.scene, self.view
        if scene.cover:
            return wrap("section", "bw-tray", scene.cover)
        if view.is_over and scene.ending and not scene.event:
            dancers = parade([name for art in STAGING.mascots for name in (art.name, "coin")][:-1])
            return wrap("section", "bw-tray bw-over", prompt_row(view.verdict(), scene.lang), dancers)
        quiet = scene.event or not (scene.live or scene.zones is None)
        asking = prompt_row(None if quiet else self._prompt(), scene.lang, self._advance())
        if view.seat is None:
            return wrap("section", "bw-tray", asking)
        if self.trading:
            work = (
                market.picker(scene, self.draft) if self.draft.accepting else market.composer(scene, view, self.draft)
            )
        else:
            work = Markup()
        return wrap("section", "bw-tray", self._fields(view.seat), self._cards(view.seat), work, asking)

    def _fields(self, seat: str) -> Markup:
        terms, say, plots = self.table.terms, self.scene.say, []
        for index, field in enumerate(self.own):
            buttons = []
            if self.bean and (move := planting(self.table, self.bean, index)) in self.legal:
                buttons.append(press(say(Text("Plant here")), "play", move, "bw-primary"))
            if field.bean and (move := simple("harvest", None, index + 1)) in self.legal:
                pays = terms.pays(field.bean, field.count)
                label = (
                    Text("Harvest: {coins}", coins=money(pays)) if self.scene.aids and not buttons else Text("Harvest")
                )
                forced = self.stuck and must_plant(self.table)
                buttons.append(press(say(label), "play", move, "bw-lit" * forced))
            look = "bw-mark" * ("fields" in self.scene.marks or f"field {index + 1}" in self.scene.marks)
            plots.append(plot(terms, self.own, index, seat, self.scene, look, buttons))
        # A lesson leaves out a field that cannot be paid for.
        if fields.for_sale(terms, self.own) and (
            self.scene.zones is None or self.view.coins(seat) >= terms.field_price
        ):
            label = Text("Buy for {coins}", coins=money(terms.field_price))
            price, purse = money(terms.field_price), self.view.coins(seat)
            short = Text("The third field costs {price}, and you have {purse}.", price=price, purse=money(purse))
            why = say(short) if purse < terms.field_price else None
            buy = press(say(label), "play", BUY, enabled=BUY in self.legal, data_name=why)
            plots.append(wrap("section", "bw-plot bw-lot", wrap("small", "", say(Text("Third field"))), buy))
        return wrap("div", "bw-plots", plots)

    def _plant_intent(self, bean: Bean) -> str:
        """Pressing a card plants it in the usual field; or, with no room or in a duel's choice, selects it."""
        room = fields.fitting(self.own, bean)
        choosing = simple("discard", bean) in self.legal and bean is not self.bean
        return f"play|{planting(self.table, bean, room[0])}" if room and not choosing else f"draft|select:{bean}"

    def card(self, zone: str, place: int, bean: Bean, was: str) -> Markup:
        """A card in the hand, among the revealed or among the received, with what pressing it does."""
        table, draft, kind = self.table, self.draft, zone.partition(":")[0]
        if bean == HIDDEN:
            return unknown_card(place, self.scene.live, self.scene.lang, f"{zone}:{place}")
        token, mine = card_token(kind, place, bean), self.view.me == table.active
        do, look, badge = "", "bw-mark" * (bean in self.scene.marks), None
        if self.trading and kind != "waiting":
            if draft.accepting:
                if kind == "hand" and bean in draft.accepting.wants:
                    do, look = f"draft|{token}", "bw-lit"
            else:
                do = f"draft|{token}" if kind == "hand" or mine else f"draft|want:{bean}"
            look = "bw-raised" if token in draft.chosen else look
        elif kind == "hand" and draft.discarding and (move := discard_move(Pick(bean, place + 1))) in self.legal:
            do, look = f"play|{move}", "bw-lit"
        elif self.bean and kind == table.phase.plants_from and (kind != "hand" or place == 0):
            do, look = self._plant_intent(bean), "bw-next" * (bean is self.bean)
        if kind == "hand" and place == 0:
            badge = Text("Front")
        return face(
            table.terms, bean, self.scene.lang, f"{zone}:{place}", was, look, do, self.scene.say(badge) if badge else ""
        )

    def row(self, zone: str, beans: tuple[Bean, ...], title: Text) -> Markup:
        kind, earlier = zone.partition(":")[0], earlier_places(self.scene.event, zone, len(beans))
        cards = [self.card(zone, place, bean, earlier[place]) for place, bean in enumerate(beans)]
        looks = f"bw-row bw-{kind}-row" + " bw-mark" * (kind in self.scene.marks)
        name = self.scene.say(title)
        return wrap("div", looks, cards, data_zone=zone, role="group", aria_label=name, data_title=name)

    def _cards(self, seat: str) -> Markup:
        name = self.scene.say(Text("Divider between the hand and the new beans"))
        divider = wrap(
            "div",
            "bw-divider",
            role="separator",
            tabindex=0,
            aria_label=name,
            aria_orientation="vertical",
            aria_valuenow=70,
        )
        title = Text("New beans") if self.table.terms.allows("offer") else Word("phase", "Leftovers")
        whose = Text("{seat}'s hand", seat=seat) if self.scene.recorded else Text("Your hand")
        hand = self.row(f"hand:{seat}", self.hand, whose)
        waiting = self.view.waiting(seat)
        received = bool(waiting or "waiting" in self.scene.marks) and [
            divider,
            self.row(f"waiting:{seat}", waiting, title),
        ]
        # An empty hand keeps the room of its label.
        return wrap("div", "bw-cards", hand, received, style=f"--cards:{(len(self.hand) or 2) + len(waiting)}")

    def _advance(self) -> Node:
        say, table = self.scene.say, self.table
        if self.scene.asking:
            return press(say(Text("No more trades from me")), "pass", kind="bw-primary", data_focus=True)
        if self.bean and (move := simple("discard", self.bean)) in self.legal:
            return press(say(Text("Discard the {bean}", bean=self.bean)), "play", move)
        if NEXT not in self.legal:
            return None
        return [
            "discard" in table.phase.allowed
            and press(
                say(Text("Discard a card")), "draft", "discard:", aria_pressed=str(self.draft.discarding).lower()
            ),
            press(say(going_on(table)), "play", NEXT, "bw-primary" * (not self.draft.picks), data_focus=True),
        ]

    def _no_room(self, bean: str) -> Text:
        if must_plant(self.table):
            if BUY in self.legal:
                return Text("No field has room for the {bean}. Harvest one, or buy the third field.", bean=bean)
            return Text("No field has room for the {bean}. Harvest one first.", bean=bean)
        if BUY in self.legal:
            return Text("The {bean} has no room. To plant it, harvest or buy the third field.", bean=bean)
        return Text("The {bean} has no room. To plant it, harvest first.", bean=bean)

    def _prompt(self) -> Text:
        table, view, bean = self.table, self.view, self.bean
        if self.draft.accepting and self.trading:
            return Text("Pick the card that you want to give.")
        if self.blind:
            return Text("To plant the front card, press it and say which it is.")
        if self.draft.discarding:
            return Text("Pick the card to discard.")
        if bean and self.stuck:
            return self._no_room(bean)
        if bean and table.planted:
            return Text("You may plant the {bean} too.", bean=bean)
        if bean:
            return Text(table.phase.prompt, seat=view.seat, bean=bean)
        if self.trading and self.draft.wants and not self.draft.picks:
            return market.unready(view)
        if self.trading and self.draft.picks:
            return Text("Pick any beans that you want for it. Then send it.")
        if self.trading and any(
            offer.seat != view.seat and simple("accept", None, offer.id) in self.legal for offer in view.offers
        ):
            return Text("You have an offer. You may accept it, or make your own.")
        if self.trading and view.me == table.active and any(offer.seat == view.seat for offer in view.offers):
            return Text("Your offer is on the table.")
        if self.trading and view.me == table.active and view.revealed:
            return Text("Pick a card to trade. You must plant turned-up cards that you keep.")
        if self.trading and view.me == table.active:
            return Text("Pick a card to trade, or end trading.")
        if self.trading and self.scene.asking:
            return Text("{seat} is waiting for you. Trade, or let the turn go on.", seat=view.active)
        if NEXT in self.legal and table.planted == 2 and self.hand:
            return Text("You have planted two cards. Discard one if you like, then go on.")
        if NEXT in self.legal:
            return Text("Nothing is left to plant.")
        return waiting_for(view)


def waiting_for(view: View) -> Text:
    return Text(view.table.phase.busy, seat=view.to_move) if view.to_move else Text("The game is over.")
