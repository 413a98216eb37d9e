"""Bohnanza's ideas, a file each, in the order in which they are taught."""

from .clear_the_way import CLEAR_THE_WAY
from .count_the_beans import COUNT_THE_BEANS
from .feed_your_fields import FEED_YOUR_FIELDS
from .full_field import FULL_FIELD
from .keep_a_buffer import KEEP_A_BUFFER
from .last_turn import LAST_TURN
from .look_at_your_hand import LOOK_AT_YOUR_HAND
from .no_room_no_deal import NO_ROOM_NO_DEAL
from .one_more_bean import ONE_MORE_BEAN
from .quick_coins import QUICK_COINS
from .the_lone_bean import THE_LONE_BEAN
from .time_for_a_third_field import TIME_FOR_A_THIRD_FIELD

IDEAS = (
    FEED_YOUR_FIELDS,
    QUICK_COINS,
    ONE_MORE_BEAN,
    FULL_FIELD,
    LOOK_AT_YOUR_HAND,
    KEEP_A_BUFFER,
    THE_LONE_BEAN,
    CLEAR_THE_WAY,
    NO_ROOM_NO_DEAL,
    TIME_FOR_A_THIRD_FIELD,
    COUNT_THE_BEANS,
    LAST_TURN,
)
