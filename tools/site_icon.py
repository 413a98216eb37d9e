"""`python -m tools.site_icon` draws the site's icon for home screens, which must be a PNG."""

from pathlib import Path
from shutil import which

from playwright.sync_api import sync_playwright

from bohnanza_widgets.core.game import printouts_of
from bohnanza_widgets.core.games import game_named

TARGET = Path(__file__).parents[1] / "bohnanza_widgets/site/front/static/icon.png"

if __name__ == "__main__":
    art = next(face.art for face in printouts_of(game_named("beasty")).summary().cards.faces if face.art)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=which("chromium")).new_page()
        page.set_viewport_size({"width": 512, "height": 512})
        # A phone may cut the corners off, so the art keeps to the middle.
        page.set_content(
            '<body style="margin:0;background:#5b3fd6"><img style="width:340px;margin:86px;display:block">'
        )
        page.locator("img").evaluate("(image, address) => { image.src = address; return image.decode() }", art.address)
        page.screenshot(path=TARGET)
