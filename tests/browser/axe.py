"""axe-core, from its makers' npm package."""

import tarfile
from functools import cache
from io import BytesIO

from bohnanza_widgets.site.building.npm import package

_RUN = """async (root) => (await axe.run(root, {resultTypes: ["violations"]})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`))"""


@cache
def _source():
    with tarfile.open(fileobj=BytesIO(package("axe-core", "4.14.1"))) as archive:
        return archive.extractfile("package/axe.min.js").read().decode()


def serious(element):
    """What axe finds in the element, at the levels "serious" and "critical"."""
    if not element.page.evaluate("'axe' in window"):
        element.page.evaluate(f"() => {{ const define = undefined; {_source()} }}")
    return element.evaluate(_RUN)
