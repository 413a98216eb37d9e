"""Whether anything covers a button, in this machine's font and in a wide one."""

from pathlib import Path

SCRIPT = Path(__file__).with_name("covered.js")


def covered(element):
    if not element.page.evaluate("'covered' in window"):
        element.page.evaluate(f"() => {{ {SCRIPT.read_text('utf-8')} }}")
    return element.evaluate("root => covered(root)")
