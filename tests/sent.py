"""What a notebook is sent, made readable. Its screens travel deflated, where a search for a secret finds nothing."""

import json
import re
import zlib
from base64 import b64decode


def inflated(sent):
    """The same JSON, with each screen's markup spelled out."""
    return re.sub(r'"markup": ?"([\w+/=]+)"', lambda found: zlib.decompress(b64decode(found[1])).decode()[1:-1], sent)


def traits_of(widget):
    """All that a page is sent when it loads."""
    traits = json.loads(inflated(json.dumps(widget.get_state())))
    assert traits["_screen"]["shell"]
    return traits
