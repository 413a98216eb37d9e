"""A learner's profile and journal as one file, to be opened on another device."""

from __future__ import annotations

import gzip
import json
import re
import zlib

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ...core.files import LARGEST_UPLOAD, check_format, decode
from ...core.trees.snapshots import check_json_nesting
from ...text.errors import InvalidInput
from ...text.language import Text, sentences
from ...text.spelling import read_name
from . import journal, storage
from .joining import Device, joined
from .journal import Entry
from .learner import Progress
from .storage import Profile

KIND, FORMAT = "bohnanza-widgets progress", 1
#: A file that would be too large to upload is compressed.
_LARGEST_UNPACKED = journal.LARGEST_FILE


class ProgressFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: str
    format: int
    profile: Profile = Field(alias="record")
    entries: list[Entry]


def write(progress: Progress) -> tuple[str, bytes, int]:
    """The file's name and content, and how many entries of old practice had to be left out for it to fit."""
    entries = progress.entries()
    head, profile = json.dumps({"kind": KIND, "format": FORMAT}), progress.profile.model_dump_json(exclude={"named"})
    name = re.sub(r"\W+", "-", f"progress {progress.learner}").strip("-") + ".json"
    for kept in (entries, journal.without_old_practice(entries)):
        plain = f'{head[:-1]},\n"record": {profile},\n"entries": [\n{journal.as_lines(kept)}\n]}}\n'.encode()
        if len(plain) <= LARGEST_UPLOAD:
            return name, plain, len(entries) - len(kept)
        if len(plain) <= _LARGEST_UNPACKED and len(packed := gzip.compress(plain, 6)) <= LARGEST_UPLOAD:
            return f"{name}.gz", packed, len(entries) - len(kept)
    raise InvalidInput(Text("{file} is too large: the limit is {limit} KB.", file=name, limit=LARGEST_UPLOAD // 1000))


def _damaged(name: str, place: Text | str = "") -> InvalidInput:
    said = [Text("{file} is damaged, so nothing was added. Save your progress again on the other device.", file=name)]
    return InvalidInput(sentences(said + [Text("The first fault is at {place}.", place=place)] * bool(place)))


def _text(content: bytes, name: str) -> str:
    if len(content) > LARGEST_UPLOAD or not content.startswith(b"\x1f\x8b"):
        return decode(content, name, LARGEST_UPLOAD)
    try:
        return decode(zlib.decompressobj(31).decompress(content, _LARGEST_UNPACKED + 1), name, _LARGEST_UNPACKED)
    except zlib.error:
        raise _damaged(name) from None


def _foreign(name: str, kind: object = None) -> InvalidInput:
    if kind == journal.KIND:
        return InvalidInput(
            Text("{file} is a hand-in, which is for your teacher. Open the file from “Save my progress”.", file=name)
        )
    return InvalidInput(Text("{file} is not a progress file. Open the file from “Save my progress”.", file=name))


def read(content: bytes, name: str) -> ProgressFile:
    if content.startswith((b"\x89PNG", b"\xff\xd8\xff", b"%PDF", b"PK\x03\x04")):
        raise _foreign(name)
    check_json_nesting(text := _text(content, name), name)
    try:
        data = json.loads(text)
    except ValueError as error:
        line = Text("line {number}", number=getattr(error, "lineno", 1))
        raise (_damaged(name, line) if KIND in text else _foreign(name)) from None
    if (kind := data.get("kind") if isinstance(data, dict) else None) != KIND:
        ours = isinstance(data, dict) and {"record", "entries"} <= data.keys()
        raise _damaged(name, "kind") if ours else _foreign(name, kind)
    entries = data["entries"] if isinstance(data.get("entries"), list) else []
    parts = [(data, FORMAT), (data.get("record"), storage.FORMAT), *((entry, journal.FORMAT) for entry in entries)]
    for part, newest in parts:
        if isinstance(part, dict) and type(version := part.get("format")) is int and version > newest:
            check_format(part, name, newest)
    try:
        file = ProgressFile.model_validate_json(text)
        check_format(data, name, FORMAT)
        file.profile.learner = read_name(file.profile.learner, storage.LONGEST_NAME, may_be_blank=True)
    except ValidationError as error:
        place = "/".join(map(str, error.errors()[0]["loc"]))
        raise _damaged(name, "".join(filter(str.isprintable, place[:80]))) from None
    except InvalidInput:
        raise _damaged(name) from None
    return file


def merge(content: bytes, name: str, current: Progress) -> Progress:
    """Into the learner that the file names, who is given back. A guest's file is the `current` learner's."""
    file = read(content, name)
    progress = Progress(file.profile.learner or current.learner)
    arriving = joined(Device(progress.profile, progress.entries()), Device(file.profile, file.entries))

    def edit(profile: Profile) -> None:
        chosen_here = dict(profile.set_ups)
        profile.absorb(arriving)
        profile.set_ups |= chosen_here

    edit(trial := progress.profile.model_copy(deep=True))
    if len(storage.dumps(trial)) > storage.LARGEST_PROFILE:
        raise InvalidInput(
            Text(
                "{file} would make your progress too large, so nothing was added. The limit is {limit} KB.",
                file=name,
                limit=storage.LARGEST_PROFILE // 1000,
            )
        )
    progress.take_in(edit, file.entries)
    return progress
