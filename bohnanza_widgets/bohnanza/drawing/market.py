"""The offer board, the composer and the trade explainer's sheet."""

from __future__ import annotations

from typing import Any

from htpy import Node
from markupsafe import Markup

from ...core.scene import Scene
from ...drawing.markup import avatar, icon, press, wrap
from ...text.language import Name, Text
from ..beans.bean import HIDDEN, Bean
from ..engine import trade
from ..engine.amounts import amounts
from ..engine.moves import Move, Offer, Pick, accept_move, simple
from ..engine.view import View
from ..strategy.explainer import decline, explain_offer
from .draft import Draft
from .faces import art, tally


def offer_board(scene: Scene, view: View) -> Node:
    """The viewer's own offers and those that the viewer can accept come first, since the rest may need scrolling to."""
    if not (view.offers or "offers" in scene.marks):
        return None
    legal = view.legal_moves() if scene.live else ()
    payable = [] if view.me is None else trade.open_to(view.table, view.me)
    offers = sorted(view.offers, key=lambda offer: not (offer.seat == view.seat or offer in payable))
    rows = [_row(scene, view, offer, legal) for offer in offers]
    inside = rows or wrap("small", "bw-none", scene.say(Text("No offers yet.")))
    looks = "bw-offers" + " bw-mark" * ("offers" in scene.marks)
    return wrap("section", looks, inside, role="group", tabindex=0, aria_label=scene.say(Text("Offers")))


def _spoken(view: View, offer: Offer) -> Text:
    """In its maker's words. An offer that names nobody goes to the active player, or from them to everyone."""
    to = offer.to or (view.active if offer.seat != view.active else None)
    facts = {"gives": amounts(offer.gives), "wants": amounts(offer.wants), "to": to}
    if to is None:
        return (
            Text("Who wants my {gives} for {wants}?", **facts)
            if offer.wants
            else Text("Who wants my {gives}, for free?", **facts)
        )
    if to == view.seat:
        return (
            Text("My {gives} for your {wants}?", **facts)
            if offer.wants
            else Text("Would you like my {gives}, for free?", **facts)
        )
    return (
        Text("{to}, my {gives} for your {wants}?", **facts)
        if offer.wants
        else Text("{to}, would you like my {gives}, for free?", **facts)
    )


def _speech(scene: Scene, view: View, seat: str, words: Text, classes: str, *more: Node, **attributes: Any) -> Markup:
    said = [
        wrap("b", "", art(thing), part) if isinstance(thing, Bean) else part for part, thing in words.parts(scene.lang)
    ]
    speaker = wrap("small", "", scene.say(Name(seat).text), ": ")
    bubble = wrap("div", "bw-bubble", wrap("p", "", speaker, said), more)
    return wrap("div", classes, avatar(view.seats.index(seat), seat in scene.bots, scene.lang), bubble, **attributes)


def _row(scene: Scene, view: View, offer: Offer, legal: tuple[str, ...]) -> Node:
    buttons = wrap("div", "bw-offer-buttons", _buttons(scene, view, offer, legal))
    number = wrap("small", "bw-offer-number", str(offer.id))
    said = _speech(scene, view, offer.seat, _spoken(view, offer), "bw-offer", number, buttons, data_id=offer.id)
    return [said, _answers(scene, view, offer)]


def _buttons(scene: Scene, view: View, offer: Offer, legal: tuple[str, ...]) -> list[Node]:
    buttons: list[Node] = []
    if not scene.live or view.me is None:
        return buttons
    if (accept := simple("accept", None, offer.id)) in legal:
        cards = trade.tradable(view.table, view.me)
        if any(cards.count(bean) > offer.wants.count(bean) and bean in view.hand() for bean in offer.wants):
            buttons.append(press(scene.say(Text("Pick which")), "draft", f"accept:{offer.id}"))
        buttons.append(press(scene.say(Text("Accept")), "play", _acceptance(view, offer), kind="bw-primary"))
    elif trade.may_take(view.table, view.me, offer) and (missing := trade.short_of(view.table, view.me, offer.wants)):
        hand = view.hand()
        if len(missing) > hand.count(HIDDEN):
            buttons.append(wrap("small", "", scene.say(Text("You do not have that"))))
        elif set(hand) == {HIDDEN}:
            buttons.append(press(scene.say(Text("Accept")), "play", accept, kind="bw-primary"))
        else:
            # What is left of the hand depends on which of its unknown cards goes.
            buttons.append(wrap("small", "", scene.say(Text("Name the card first"))))
    buttons.append(press("?", "draft", f"explain:{offer.id}", aria_label=scene.say(Text("Explain this offer"))))
    if (remove := simple("remove", None, offer.id)) in legal:
        buttons.append(press(icon("close"), "play", remove, aria_label=scene.say(Text("Remove this offer"))))
    return buttons


def _acceptance(view: View, offer: Offer) -> Move:
    """Beside unknown cards it picks the known copies, or a stand-in nearer the front would go in their place."""
    hand = view.hand()
    if view.me is None or HIDDEN not in hand:
        return simple("accept", None, offer.id)
    held = trade.copies(view.table, view.me, tuple(map(Pick, offer.wants)))[1]
    return accept_move(offer.id, tuple(Pick(hand[index], index + 1) for index in held))


def _answers(scene: Scene, view: View, offer: Offer) -> Node:
    """Once the bots have had their say, why each left the viewer's offer."""
    if not (scene.answered and offer.seat == view.seat):
        return None
    asked = [
        seat for index, seat in enumerate(view.seats) if seat in scene.bots and trade.may_take(view.table, index, offer)
    ]
    return [_speech(scene, view, seat, decline(view, offer, seat), "bw-offer bw-answer") for seat in asked]


def unready(view: View) -> Text:
    """Why an offer with no card in it cannot be sent."""
    if view.me is not None and trade.tradable(view.table, view.me):
        return Text("To send an offer, first pick a card that you give.")
    return Text("You have no card to give, so you cannot make an offer.")


def composer(scene: Scene, view: View, draft: Draft) -> Markup:
    def token(bean: Bean, do: str, label: Text) -> Markup:
        words = scene.say(label)
        return press(art(bean), "draft", do, "bw-token", data_repeat=True, data_name=words, aria_label=words)

    gives = [token(pick.bean, name, Text("Take back {bean}", bean=pick.bean)) for name, pick in draft.chosen.items()]
    wants = [token(bean, f"unwant:{bean}", Text("Take back {bean}", bean=bean)) for bean in draft.wants]
    palette = [token(bean, f"want:{bean}", Text("Ask for {bean}", bean=bean)) for bean in view.table.terms.kinds]
    ready, send = bool(gives), Text("Send offer") if draft.wants or not gives else Text("Send gift")
    sides = [
        (Text("You give"), gives or wrap("small", "", scene.say(Text("pick your cards")))),
        (Text("You get"), wants or wrap("small", "", scene.say(Text("pick a bean")))),
    ]
    why: dict[str, Any] = {} if ready else {"data_name": scene.say(unready(view))}
    controls = [
        view.seat == view.active and _addressee(scene, view, draft),
        press("?", "draft", "explain:0", enabled=ready, aria_label=scene.say(Text("Explain my offer"))),
        press(
            icon("close"), "cancel", enabled=bool(scene.draft), data_keys="Escape", aria_label=scene.say(Text("Clear"))
        ),
        press(scene.say(send), "play", draft.move() if ready else "", "bw-primary" * ready, enabled=ready, **why),
    ]
    return wrap(
        "div",
        "bw-composer" + " bw-unused" * (not (gives or wants)),
        [wrap("div", "bw-basket", wrap("b", "", scene.say(label)), content) for label, content in sides],
        wrap("div", "bw-palette", palette),
        wrap("div", "bw-controls", controls),
    )


def _addressee(scene: Scene, view: View, draft: Draft) -> Markup:
    """One button that goes round the seats."""
    others = ["", *(seat for seat in view.seats if seat != view.active)]
    after = others[(others.index(draft.to or "") + 1) % len(others)]
    label = Text("To {seat}", seat=draft.to) if draft.to else Text("To all")
    return press(wrap("span", "", scene.say(label)), "draft", f"to:{after}", "bw-to", data_repeat=True)


def picker(scene: Scene, draft: Draft) -> Markup:
    """Accepting an offer with copies of one's own choice."""
    assert draft.accepting
    wants, picked = draft.accepting.wants, [pick.bean for pick in draft.picks]
    ready = bool(picked) and all(picked.count(bean) <= wants.count(bean) for bean in picked)
    accept = press(scene.say(Text("Accept")), "play", accept_move(draft.accepting.id, draft.picks), "bw-primary", ready)
    cancel = press(scene.say(Text("Cancel")), "cancel", data_keys="Escape")
    return wrap("div", "bw-controls bw-picker", scene.say(Text("You give")), tally(wants, scene.lang), cancel, accept)


def sheet(scene: Scene, view: View, draft: Draft) -> Node:
    offers = {offer.id: offer for offer in view.offers}
    if draft.picks and view.seat:
        offers[0] = Offer(0, view.seat, draft.picks, draft.wants, draft.to)
    if draft.explaining not in offers:
        return None
    lines = [wrap("li", "", scene.say(line)) for line in explain_offer(view, offers[draft.explaining])]
    close = press(scene.say(Text("Close")), "draft", f"explain:{draft.explaining}", data_keys="Escape")
    title = wrap(
        "div", "bw-head", wrap("b", "", scene.say(Text("If this trade is made"))), wrap("span", "bw-gap"), close
    )
    # It keeps clear of the buttons that make the trade: it is low down for an offer, and high up for a draft.
    return wrap("section", "bw-sheet" + " bw-low" * bool(draft.explaining), title, wrap("ul", "", lines), role="status")
