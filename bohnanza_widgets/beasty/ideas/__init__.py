"""The ideas of Beasty Bar, a file for each, in the order in which they are taught."""

from .behind_a_shield import BEHIND_A_SHIELD
from .borrowed_jaws import BORROWED_JAWS
from .count_the_danger import COUNT_THE_DANGER
from .dont_be_last import DONT_BE_LAST
from .dont_leave_four import DONT_LEAVE_FOUR
from .free_the_eater import FREE_THE_EATER
from .keep_the_gate_shut import KEEP_THE_GATE_SHUT
from .let_them_ring import LET_THEM_RING
from .lion_first import LION_FIRST
from .mind_the_jaws import MIND_THE_JAWS
from .one_last_step import ONE_LAST_STEP
from .pick_your_prey import PICK_YOUR_PREY
from .push_in import PUSH_IN
from .ring_the_bell import RING_THE_BELL
from .small_wins_ties import SMALL_WINS_TIES
from .spend_the_weak_cards import SPEND_THE_WEAK_CARDS
from .the_hippo_comes_back import THE_HIPPO_COMES_BACK
from .the_last_gate import THE_LAST_GATE
from .the_second_monkey import THE_SECOND_MONKEY
from .turn_the_tables import TURN_THE_TABLES

IDEAS = (
    RING_THE_BELL,
    KEEP_THE_GATE_SHUT,
    PUSH_IN,
    DONT_BE_LAST,
    PICK_YOUR_PREY,
    FREE_THE_EATER,
    BORROWED_JAWS,
    MIND_THE_JAWS,
    BEHIND_A_SHIELD,
    COUNT_THE_DANGER,
    ONE_LAST_STEP,
    TURN_THE_TABLES,
    THE_HIPPO_COMES_BACK,
    LION_FIRST,
    THE_SECOND_MONKEY,
    DONT_LEAVE_FOUR,
    LET_THEM_RING,
    SPEND_THE_WEAK_CARDS,
    THE_LAST_GATE,
    SMALL_WINS_TIES,
)
