"""The colours and shapes that the live boards and the still pictures share."""

INK, PAPER, MUTED, GOLD = "#2b2238", "#fffaf0", "#645c78", "#ffc933"
ARROW, RING = "#ff4fa3", "#ffb000"
#: A street at night, from the top of the sky down.
NIGHT, DUSK, ROOFS, PAVEMENT, ROAD = "#191448", "#53308c", "#231a55", "#574d8a", "#211b4a"
BRICK, LAMPLIGHT, NEON, MOONLIGHT = "#a3365c", "#ffe08a", "#ff9bd2", "#e4defc"
#: A farm by day.
SKY, HILL, GRASS, SOIL, FURROW, LEAF, WOOD = "#bfe8fb", "#93d377", "#b7e38f", "#6b4024", "#4f2d18", "#7ddc5a", "#ecc68b"
#: Each seat's colour, and its shape in a box of 12 by 12.
SEAT_LOOKS = (
    ("#e0413a", "M0 6a6 6 0 1 0 12 0a6 6 0 1 0-12 0"),
    ("#2f7df0", "M1 1h10v10H1z"),
    ("#25a04a", "M6 0l6 12H0z"),
    ("#e0a300", "M6 0l6 6-6 6-6-6z"),
    ("#9b59e0", "M6 0l2 4h4L9 7l1 5-4-3-4 3 1-5-3-3h4z"),
    ("#0f9b9d", "M4 0h4v4h4v4H8v4H4V8H0V4h4z"),
    ("#d2611c", "M0 0h12L6 12z"),
)

_VARIABLES = {
    "card-ink": INK,
    "card-paper": PAPER,
    "card-muted": MUTED,
    "gold": GOLD,
    "arrow": ARROW,
    "lit": RING,
    "night": NIGHT,
    "dusk": DUSK,
    "pavement": PAVEMENT,
    "road": ROAD,
    "brick": BRICK,
    "lamplight": LAMPLIGHT,
    "neon": NEON,
    "moonlight": MOONLIGHT,
    "sky": SKY,
    "grass": GRASS,
    "soil": SOIL,
    "furrow": FURROW,
    "leaf": LEAF,
    "wood": WOOD,
}
CSS = ".bw{" + ";".join(f"--{name}:{colour}" for name, colour in _VARIABLES.items()) + "}"
CSS += "".join(f".bw-c{number}{{--c:{colour}}}" for number, (colour, _) in enumerate(SEAT_LOOKS))
