"""A still picture of a position, with highlights and arrows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike

from ..core.files import save_svg
from ..core.games import game_of
from ..core.scene import Scene
from ..core.state import State
from ..core.trees.tree import read_state
from ..drawing import svg
from ..text.errors import InvalidInput
from ..text.language import Text
from ..text.spelling import encodable, language, printable, quoted, whole

_LONGEST_CAPTION = 400
_WIDTHS = 50, 5000


@dataclass(frozen=True, repr=False)
class StillPicture:
    #: A whole SVG document.
    svg: str

    def save(self, path: str | PathLike[str]) -> None:
        """Write the picture as an SVG file, for slides or paper."""
        save_svg(path, self.svg)

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_html_(self) -> str:
        return svg.image(self.svg)

    def __repr__(self) -> str:
        return f"<diagram: {svg.description(self.svg)}>"


def diagram(
    state: State,
    highlight: Sequence[str] = (),
    arrows: Sequence[tuple[str, str]] = (),
    caption: str | None = None,
    lang: str = "en",
    *,
    width: int | None = None,
) -> StillPicture:
    """A still picture of a position. It needs no widget, so it shows wherever the notebook is read.

        state = beasty.position(queue=["red zebra", "blue parrot"], hands={"green": ["crocodile"]})
        bw.diagram(state, highlight=["red zebra"], arrows=[("green crocodile", "blue parrot")], caption="Lunch")

    Point at cards, seats or parts of the board: "gate", "exit", "bar", "out", "queue" and "hand" in Beasty Bar;
    "deck", "discard", "revealed", "hand", "field 1" and "B field 2" in Bohnanza. A dealt game's hands stay face down.
    `width` is in pixels, and the height follows. The result has `.svg` and `.save(path)`.
    """
    game = game_of(read_state(state))
    if caption is not None and (not isinstance(caption, str) or len(caption) > _LONGEST_CAPTION):
        problem = Text(
            "caption must be text of at most {limit} characters, not {value}.",
            limit=_LONGEST_CAPTION,
            value=quoted(caption),
        )
        raise InvalidInput(problem)
    marks, pairs = game.pointing.marks(highlight, state), game.pointing.arrows(arrows, state)
    words = printable(encodable(caption or "")).strip()
    scene = Scene.of(
        state, None, not state.dealt, lang=language(lang), marks=marks, arrows=pairs, caption=words, detailed=True
    )
    game.pointing.check_shown([*sorted(marks), *(end for pair in pairs for end in pair)], scene)
    picture = game.picture(scene)
    return StillPicture(picture if width is None else svg.resized(picture, whole("width", width, *_WIDTHS)))
