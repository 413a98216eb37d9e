"""The kinds of bean, a file for each."""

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
