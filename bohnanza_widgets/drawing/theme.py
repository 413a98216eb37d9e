"""The colours and shapes that the live boards and the still pictures share."""

INK, PAPER, FELT, MUTED = "#2b2622", "#fffaf0", "#f6ecd6", "#6b5f50"
ARROW, RING = "#7b2fd0", "#f08c00"
#: Each seat's colour, and its shape in a box of 12 by 12.
SEAT_LOOKS = (
    ("#d23b34", "M0 6a6 6 0 1 0 12 0a6 6 0 1 0-12 0"),
    ("#2a6fd6", "M1 1h10v10H1z"),
    ("#23853f", "M6 0l6 12H0z"),
    ("#e0a300", "M6 0l6 6-6 6-6-6z"),
    ("#8b4fc9", "M6 0l2 4h4L9 7l1 5-4-3-4 3 1-5-3-3h4z"),
    ("#0f8b8d", "M4 0h4v4h4v4H8v4H4V8H0V4h4z"),
    ("#c2571a", "M0 0h12L6 12z"),
)

CSS = f".bw{{--card-ink:{INK};--card-paper:{PAPER};--light-felt:{FELT};--arrow:{ARROW}}}" + "".join(
    f".bw-c{number}{{--c:{colour}}}" for number, (colour, _) in enumerate(SEAT_LOOKS)
)
