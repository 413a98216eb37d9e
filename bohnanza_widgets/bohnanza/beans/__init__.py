"""The kinds of bean, a file for each."""

from functools import cache

from ...drawing import new_art
from ...text.language import Verbatim
from .bean import HIDDEN, Bean
from .black_eyed import BLACK_EYED
from .blue import BLUE
from .chili import CHILI
from .cocoa import COCOA
from .coffee import COFFEE
from .garden import GARDEN
from .green import GREEN
from .red import RED
from .soy import SOY
from .stink import STINK
from .wax import WAX

#: Rarest first.
BEANS = {str(bean): bean for bean in (COCOA, GARDEN, RED, BLACK_EYED, SOY, GREEN, STINK, CHILI, BLUE, WAX, COFFEE)}


def bean_named(name: str) -> Bean:
    """For a name that is known to be a bean's. It may be one that a rule set adds."""
    return HIDDEN if name == HIDDEN else BEANS.get(name) or _new_bean(name)


@cache
def _new_bean(name: str) -> Bean:
    """Its cards and prices are in the rule set."""
    text = Verbatim(name.replace("-", " "))
    return Bean(name, text=text, other_names=(str(text),), colour=new_art.colour_for(name), art=new_art.bean(name))
