"""The offer board, the composer and the trade explainer's sheet."""

from __future__ import annotations

from typing import Any

from htpy import Node
from markupsafe import Markup

from ...core.scene import Scene
from ...drawing.markup import icon, press, seat_tag, wrap
from ...text.language import Text
from ..beans.bean import Bean
from ..engine import trade
from ..engine.moves import Offer, accept_move, simple
from ..engine.view import View
from ..strategy import manners
from ..strategy.explainer import decline, explain_offer
from .draft import Draft
from .faces import art, tally

#: About how many offers the box holds before it has to grow or scroll.
_ROOM = 2


def offer_board(scene: Scene, view: View) -> Markup:
    """The box grows to show the viewer's own offers and those that the viewer can accept. Only the rest scroll."""
    legal = view.legal_moves() if scene.live else ()
    payable = [] if view.me is None else manners.open_to(view.table, view.me)
    first: list[Markup] = []
    rest: list[Markup] = []
    for offer in view.offers:
        (first if offer.seat == view.seat or offer in payable else rest).append(_row(scene, view, offer, legal))
    if len(rest) > 1 and len(view.offers) > _ROOM:
        count = Text("{count} offers: scroll to see them all", count=len(view.offers))
        first.append(wrap("small", "bw-count", scene.say(count)))
    hint = Text("No offers yet.") if trade.is_open(view.table) else Text("Offers appear here during trading.")
    others = wrap("div", "bw-others", rest, tabindex=0) if len(rest) > 1 else rest
    inside = [first, others] if view.offers else wrap("small", "bw-none", scene.say(hint))
    looks = "bw-offers" + " bw-mark" * ("offers" in scene.marks)
    return wrap("section", looks, inside, role="group", tabindex=0, aria_label=scene.say(Text("Offers")))


def _concerns(view: View, offer: Offer) -> bool:
    return view.me is not None and (offer.seat == view.seat or trade.may_take(view.table, view.me, offer))


def _row(scene: Scene, view: View, offer: Offer, legal: tuple[str, ...]) -> Markup:
    if _concerns(view, offer):
        side, labels = view.seat, (Text("You give"), Text("You get"))
    else:
        side, labels = view.active, (Text("{seat} gives", seat=view.active), Text("{seat} gets", seat=view.active))
    cards = (offer.gives, offer.wants) if offer.seat == side else (offer.wants, offer.gives)
    sides = [
        wrap("span", "bw-half", wrap("small", "", scene.say(label)), tally(beans, scene.lang))
        for label, beans in zip(labels, cards, strict=True)
    ]
    maker = seat_tag(view.seats.index(offer.seat), f"{offer.seat} → {offer.to}" if offer.to else offer.seat)
    head = wrap("div", "bw-offer-head", wrap("small", "", f"{offer.id}."), maker)
    terms = wrap("div", "bw-terms", sides)
    buttons = wrap("div", "bw-offer-buttons", _buttons(scene, view, offer, legal))
    looks = "bw-offer" + " bw-leading" * (offer.seat == view.active)
    return wrap("div", looks, head, terms, buttons, _answers(scene, view, offer), data_id=offer.id)


def _buttons(scene: Scene, view: View, offer: Offer, legal: tuple[str, ...]) -> list[Node]:
    buttons: list[Node] = []
    if not scene.live or view.me is None:
        return buttons
    if (accept := simple("accept", None, offer.id)) in legal:
        cards = trade.tradable(view.table, view.me)
        if any(cards.count(bean) > offer.wants.count(bean) and bean in view.hand() for bean in offer.wants):
            buttons.append(press(scene.say(Text("Pick copy")), "draft", f"accept:{offer.id}"))
        buttons.append(press(scene.say(Text("Accept")), "play", accept, kind="bw-primary"))
    elif trade.may_take(view.table, view.me, offer) and not trade.can_pay(view.table, view.me, offer.wants):
        buttons.append(wrap("small", "", scene.say(Text("You cannot pay"))))
    buttons.append(press("?", "draft", f"explain:{offer.id}", **_named(scene, Text("Explain this offer"))))
    if (remove := simple("remove", None, offer.id)) in legal:
        buttons.append(press(icon("close"), "play", remove, **_named(scene, Text("Remove this offer"))))
    return buttons


def _named(scene: Scene, name: Text) -> dict[str, Any]:
    return {"aria_label": scene.say(name), "title": scene.say(name)}


def _answers(scene: Scene, view: View, offer: Offer) -> Node:
    """Once the bots have had their say, why each left the viewer's offer."""
    if not (scene.answered and offer.seat == view.seat):
        return None
    asked = [
        seat for index, seat in enumerate(view.seats) if seat in scene.bots and trade.may_take(view.table, index, offer)
    ]
    lines = [Text('{seat}: "{reason}"', seat=seat, reason=decline(view, offer, seat)) for seat in asked]
    return wrap("div", "bw-answers", [wrap("small", "bw-answer", scene.say(line)) for line in lines])


def unready(view: View) -> Text:
    """Why an offer with no card in it cannot be sent."""
    if view.me is not None and trade.tradable(view.table, view.me):
        return Text("To send an offer, first click a card that you give.")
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
        (Text("You give"), gives or wrap("small", "", scene.say(Text("click your cards")))),
        (Text("You get"), wants or wrap("small", "", scene.say(Text("click beans below")))),
    ]
    why: dict[str, Any] = {} if ready else {"data_name": scene.say(unready(view))}
    controls = [
        view.seat == view.active and _addressee(scene, view, draft),
        press("?", "draft", "explain:0", enabled=ready, **_named(scene, Text("Explain my offer"))),
        press(scene.say(Text("Clear")), "cancel", enabled=bool(scene.draft), data_keys="Escape"),
        press(scene.say(send), "play", draft.move() if ready else "", "bw-primary" * ready, enabled=ready, **why),
    ]
    return wrap(
        "div",
        "bw-composer",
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
    # It lies clear of the buttons that make the trade: over the tray for an offer, and above the tray for a draft.
    return wrap("section", "bw-sheet" + " bw-low" * bool(draft.explaining), title, wrap("ul", "", lines), role="status")
