"""Seeded damage to real samples. `STRESS=50 pytest tests/stress -s` tries 50 times as many, and names the slowest."""

import os
import re
import traceback
from collections import Counter
from copy import deepcopy
from pathlib import Path
from random import Random
from time import process_time

from bohnanza_widgets.text.errors import GameError
from bohnanza_widgets.text.language import LANGUAGES

STRESS = int(os.environ.get("STRESS", "1"))
STORED = Path(__file__).parent.parent / "stored" / "format-1"

ODD_WORDS = (
    *("", " ", "?", "？", "-", "@", ":", ",", "{", "{0}", "%s", "\\", '"', "'", "<b>", "..", "/", "~x", "*", "=1+1"),
    *("0", "-1", "2", "31", "１", "²", "٣", "1.5", "9" * 30, "to", "for", "as", "set aside", "empty", "nan"),
    *(
        "\0",
        "\n",
        "\t",
        "\x85",
        "\u200b",
        "\u202e",
        "\u0301",
        "\ufeff",
        "\ud800",
        "İ",
        "ß",
        "ﷺ" * 28,
        "🦓",
        "ワニ",
        "紅豆",
    ),
    *("a" * 41, "a " * 199, "x" * 5000),
)
#: What JSON and TOML can both hold.
ODD_VALUES = (
    *(
        True,
        False,
        -1,
        0,
        1,
        2,
        3,
        5,
        12,
        30,
        200,
        10**9,
        -(2**63),
        2**64,
        10**400,
        0.5,
        1.0,
        float("inf"),
        float("nan"),
    ),
    *([], [[]], [""], [0], ["?"] * 5, ["?"] * 400, {}, {"": ""}, {"a": {}}, [{}]),
)
_ODD_BYTES = (
    *(bytes([byte]) for byte in b"\0\x1a\x80\xff\r\n\t\"'\\[]{},;:=#.- "),
    *(b"\xef\xbb\xbf", b"\xff\xfe", b"\xed\xa0\x80", b"\\ud800", b"\\u0000", b'"""', b"'''", b"null", b"NaN", b"1e999"),
    *(b"[" * 3000, b'{"a":' * 3000, b"a." * 3000, b"9" * 5000, b"0x" + b"f" * 5000, b"1979-05-27"),
)
_ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "cp950", "cp1252")


def damaged_text(rng, text, words=()):
    parts = re.findall(r"\w+|\W", text) or [""]
    for _ in range(rng.choice((1, 1, 2, 3))):
        at, word = rng.randrange(len(parts)), rng.choice(words if words and rng.random() < 0.6 else ODD_WORDS)
        old = parts[at]
        parts[at] = rng.choice((word, word, f"{old} {word}", old + word, "", old[1:], old.upper(), old * 2))
    return "".join(parts)


def damaged_bytes(rng, data):
    for _ in range(rng.choice((1, 1, 2, 4))):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice((1, 1, 2, 8, 60))
        match rng.randrange(10):
            case 0:
                data = data[:start]
            case 1:
                data = data[:start] + data[end:]
            case 2:
                data = data[:start] + data[start:end] * rng.choice((2, 3, 300)) + data[end:]
            case 3:
                data = data[:start] + bytes(byte ^ 1 << rng.randrange(8) for byte in data[start:end]) + data[end:]
            case 4:
                lines = data.split(b"\n")
                lines.insert(rng.randrange(len(lines)), lines.pop(rng.randrange(len(lines))))
                data = b"\n".join(lines)
            case 5:
                data = data.decode(errors="replace").encode(rng.choice(_ENCODINGS), "replace")
            case 6 | 7 if values := list(re.finditer(rb'"[^"\n]*"|\d+', data)):
                value = rng.choice(values)
                data = data[: value.start()] + rng.choice((rng.choice(values)[0], *_ODD_BYTES)) + data[value.end() :]
            case _:
                data = data[:start] + rng.choice(_ODD_BYTES) + data[start:]
    return data


def _slots(value):
    """Each container within `value`, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _slots(value[key])


class Shapes:
    """Damages parsed data. Most changes take what another sample has under the same key, and so get past the schema."""

    def __init__(self, samples, odd=()):
        self.samples, self._odd = list(samples), (*ODD_VALUES, *ODD_WORDS, *odd)
        slots = [slot for sample in self.samples for slot in _slots(sample)]
        self._named = [(key, home[key]) for home, key in slots if isinstance(key, str)]
        texts = [home[key] for home, key in slots if isinstance(home[key], str) and len(home[key]) < 30]
        self._words = sorted({word for text in texts for word in text.split()})

    def damaged(self, rng):
        root = [deepcopy(rng.choice(self.samples))]
        for _ in range(rng.choice((1, 1, 2, 3))):
            slots = list(_slots(root))
            named = [slot for slot in slots if isinstance(slot[1], str)]
            home, key = rng.choice(named if named and rng.random() < 0.5 else slots)
            self._change(rng, home, key, removable=home is not root)
        return root[0]

    def _change(self, rng, home, key, removable):
        old = home[key]
        match rng.randrange(8):
            case 0 if removable:
                del home[key]
            case 1 if isinstance(key, str):
                home[damaged_text(rng, key, self._words)] = home.pop(key)
            case 1 | 2 if isinstance(old, list):
                home[key] = deepcopy(rng.choice((old[::-1], old * 2, old[:1], old[1:])))
            case 2 if isinstance(home, dict):
                name, value = rng.choice(self._named)
                home[name] = deepcopy(value)
            case 3 | 4 if alike := [value for name, value in self._named if name == key]:
                home[key] = deepcopy(rng.choice(alike))
            case 3 | 4 | 5 if isinstance(old, str):
                home[key] = damaged_text(rng, old, self._words)
            case 5 if type(old) is int:
                home[key] = old + rng.choice((-2, -1, 1, 2, 11))
            case _:
                home[key] = deepcopy(rng.choice(self._odd))


def readable(text):
    """A message can be shown in every language, and sent to a browser."""
    for lang in LANGUAGES:
        assert 0 < len(text.say(lang).encode()) < 20_000


def fuzz(name, rounds, make, read):
    """Gives how many inputs were "taken" and "refused". `make(Random("name/7"))` makes the seventh again."""
    outcomes, faults, slowest = Counter(), {}, (0, "")
    for number in range(rounds * STRESS):
        given = make(Random(seed := f"{name}/{number}"))
        began = process_time()
        try:
            outcomes[_outcome(read, given)] += 1
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            story = "".join(traceback.format_exception(error, limit=-3, chain=False))
            faults.setdefault((type(error), last.filename, last.lineno), f"{seed}: {story[-1200:]}")
        slowest = max(slowest, (process_time() - began, seed))
    print(f"\n{name}: {dict(outcomes)}; the slowest was {slowest[1]}, at {slowest[0]:.3f} s")
    assert not faults, "\n".join(faults.values()).encode(errors="backslashreplace").decode()
    return outcomes


def _outcome(read, given):
    """A reader that reports its problems, and does not raise them, returns them."""
    try:
        problems = read(given) or []
    except GameError as error:
        problems = [error.text]
    for problem in problems:
        readable(problem)
    return "refused" if problems else "taken"


def some_of_each(outcomes):
    """Whether the damage was neither always fatal nor always harmless."""
    return outcomes["taken"] > 0 < outcomes["refused"]
