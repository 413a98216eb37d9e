"""The project's own drawings."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote


class Art(NamedTuple):
    name: str
    #: SVG shapes that fill the box.
    shapes: str
    box: tuple[int, int] = (64, 64)

    @classmethod
    def of(cls, name: str, lines: str, box: tuple[int, int] = (64, 64)) -> Art:
        """From shapes that are laid out on several lines."""
        return cls(name, " ".join(lines.split()).replace("> <", "><"), box)

    @property
    def address(self) -> str:
        """The whole picture as a data URL."""
        width, height = self.box
        picture = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{self.shapes}</svg>'
        return "data:image/svg+xml," + quote(picture.replace('"', "'"), safe=" '<>/=:,()")

    @property
    def css(self) -> str:
        return f'.bw-a-{self.name}{{background-image:url("{self.address}")}}'


@cache
def art_in(folder: Path) -> dict[str, Art]:
    """The SVG files of a folder, by name."""
    pictures = {file.stem: file.read_text("utf-8") for file in sorted(folder.glob("*.svg"))}
    return {name: Art(name, svg[svg.index(">") + 1 : svg.rindex("</svg>")]) for name, svg in pictures.items()}
