import pickle
from typing import ClassVar

import pytest

from bohnanza_widgets.core.record import Record


class Point(Record):
    x: int
    y: int = 2
    ORIGIN: ClassVar[int] = 0


class Styled(Point):
    draw: object = len


def test_fields_come_by_place_by_name_by_default_and_from_the_base():
    assert vars(Styled(1, draw=max)) == {"x": 1, "y": 2, "draw": max}
    assert vars(Styled(1).replace(y=5)) == {"x": 1, "y": 5, "draw": len}
    assert vars(pickle.loads(pickle.dumps(Point(1)))) == {"x": 1, "y": 2}
    assert Styled.ORIGIN == 0


@pytest.mark.parametrize("make", [Point, lambda: Point(1, 2, 3), lambda: Point(1).replace(z=1)])
def test_missing_and_surplus_fields_are_refused(make):
    with pytest.raises((TypeError, ValueError)):
        make()


def test_a_record_cannot_be_changed():
    with pytest.raises(AttributeError, match="immutable"):
        Point(1).x = 2
    with pytest.raises(AttributeError, match="immutable"):
        del Point(1).x
