"""Takes docs/images/page.png. Run it with `python -m tests.browser.picture`."""

import base64

from playwright.sync_api import sync_playwright

from boggle_lsp import check, export
from tests.browser.chromium import launch
from tests.browser.players import Mouse
from tests.wire import ROOT

# Each file of examples/, with its colours and the words to trace. The last word is left under way.
# Only those files are pictured, since the tests keep them free of rude words.
SCENES = [
    ("ruzzle", "light", "timed at rise president"),
    ("strands", "dark", "water sourdough oven basket flour"),
    ("word-find", "light", "dolphin harbour starfish seaweed"),
]


def screenshot(browser, example, scheme, words):
    puzzle = (ROOT / "examples" / f"{example}.boggle").read_text(encoding="utf-8")
    page = browser.new_page(viewport={"width": 380, "height": 740}, color_scheme=scheme)
    page.set_content(export(puzzle, format="page")["content"])
    player = Mouse(page)
    *played, last = [
        each.get("bestPath", each["witnessTileIndices"])
        for each in check(puzzle, words.split())["candidates"]
    ]
    for path in played:
        player.drag(path)
    player.tap(*last[:-1])
    page.add_style_tag(content="#unsaved { display: none }")  # a page with no address cannot save
    return base64.b64encode(page.screenshot(animations="disabled")).decode()


with sync_playwright() as playwright:
    browser = launch(playwright)
    images = [f'<img src="data:image/png;base64,{screenshot(browser, *each)}">' for each in SCENES]
    page = browser.new_page(viewport={"width": 1210, "height": 766})
    style = "body { display: flex; gap: 20px; margin: 12px } img { border: 1px solid #aaa }"
    page.set_content(f"<style>{style} img {{ border-radius: 18px }}</style>{''.join(images)}")
    page.screenshot(path=ROOT / "docs/images/page.png", omit_background=True)
