"""When a rule that was missed is due again. `fsrs` decides, and is imported only once a rule has been missed."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

#: Seconds since 1970.
Moment = Annotated[float, Field(ge=0, le=1e11)]
_AT_ONCE, _SOON = timedelta(0), timedelta(minutes=10)


class Memory(BaseModel):
    """An `fsrs.Card`, in a form that does not change with that library."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    state: int = Field(ge=1, le=3)
    step: int | None = Field(ge=0, le=9)
    stability: float = Field(ge=0.001, le=1e9)
    difficulty: float = Field(ge=1, le=10)
    last: Moment
    due: Moment


def reviewed(memory: Memory | None, right: bool, now: float) -> Memory:
    """After an answer. A run of wrong ones in one sitting counts once."""
    if memory and not right and memory.due == memory.last and now - memory.last < _SOON.total_seconds():
        return memory
    import fsrs

    card = fsrs.Card(card_id=0)
    if memory:
        # A clock can be set back.
        now = max(now, memory.last)
        due, last = (datetime.fromtimestamp(moment, UTC) for moment in (memory.due, memory.last))
        card = fsrs.Card(0, fsrs.State(memory.state), memory.step or 0, memory.stability, memory.difficulty, due, last)
    scheduler = fsrs.Scheduler(learning_steps=(_AT_ONCE, _SOON), relearning_steps=(_AT_ONCE,), enable_fuzzing=False)
    moment = datetime.fromtimestamp(now, UTC)
    card, _ = scheduler.review_card(card, fsrs.Rating.Good if right else fsrs.Rating.Again, moment)
    assert card.stability and card.difficulty
    return Memory(
        state=card.state.value,
        step=card.step,
        stability=card.stability,
        difficulty=card.difficulty,
        last=moment.timestamp(),
        due=card.due.timestamp(),
    )
