"""Takes docs/images/neovim.png. Run it with `python -m tests.editors.neovim.picture VERSION`.

It needs what `make test-neovim` and `make test-browser` install. Neovim runs in tmux, and Chromium
draws that terminal's screen.
"""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.editors.neovim.editor import DOWNLOADS, ROOT, Editor

COLUMNS, LINES = 120, 22
LIST_COLUMNS = 44
CELL_WIDTH, CELL_HEIGHT = 11, 22
STYLE = f"""
body {{ margin: 0; font: 18px/{CELL_HEIGHT}px "DejaVu Sans Mono"; white-space: pre }}
div {{ display: flex; height: {CELL_HEIGHT}px }}
span {{ flex: 0 0 {CELL_WIDTH}px; width: {CELL_WIDTH}px }}
"""
# The terminal's codes for how text is drawn, and what each sets. Colours have codes of their own.
ATTRIBUTES = {
    "1": ("font-weight", "bold"),
    "22": ("font-weight", "normal"),
    "4": ("text-decoration", "underline"),
    "24": ("text-decoration", "none"),
}
COLOURS = {"38": "color", "48": "background"}


def screen_with_colours(version: str, home: Path) -> str:
    nvim = Editor(DOWNLOADS / version / "bin/nvim", home)
    nvim.columns = COLUMNS
    nvim.init += "vim.o.termguicolors = true\n"
    try:
        nvim.open((ROOT / "examples/sunday.boggle").read_text(encoding="utf-8"), "sunday.boggle")
        nvim._tmux("resize-window", "-y", str(LINES))
        nvim.becomes("vim.o.lines", LINES)
        nvim.command("Boggle solve sort=points")
        nvim.sees("QUAINTER")
        nvim.lua(f"vim.api.nvim_win_set_width(0, {LIST_COLUMNS})")
        nvim.type(f"{nvim.lua('vim.fn.search([[QUAINTER]], [[n]])')}G")
        nvim.sees("Qu1 I3 N4", "A2 T5 E6 R7")
        return nvim._tmux("capture-pane", "-p", "-e", "-N")
    finally:
        nvim.stop()


def as_html(screen: str) -> Iterator[str]:
    """Yields each character in a cell of its own, so that the columns line up in any font."""
    style: dict[str, str] = {}
    yield "<div>"
    for codes, character in re.findall(r"\x1b\[([\d;:]*)m|(.)", screen, re.DOTALL):
        if character == "\n":
            yield "</div><div>"
        elif character:
            declarations = ";".join(f"{name}:{value}" for name, value in style.items())
            yield f'<span style="{declarations}">{html.escape(character)}</span>'
        else:
            restyle(style, iter(codes.split(";")))
    yield "</div>"


def restyle(style: dict[str, str], codes: Iterator[str]) -> None:
    for code in codes:
        if code == "0":
            style.clear()
        elif code in ATTRIBUTES:
            style.update([ATTRIBUTES[code]])
        elif code in COLOURS:
            _, red, green, blue = (next(codes) for _ in range(4))
            style[COLOURS[code]] = f"rgb({red},{green},{blue})"


def main(version: str) -> None:
    with TemporaryDirectory() as home:
        screen = screen_with_colours(version, Path(home))
    with sync_playwright() as playwright:
        size = {"width": COLUMNS * CELL_WIDTH, "height": LINES * CELL_HEIGHT}
        page = launch(playwright).new_page(viewport=size)
        page.set_content(f"<style>{STYLE}</style>{''.join(as_html(screen))}")
        page.screenshot(path=ROOT / "docs/images/neovim.png")


if __name__ == "__main__":
    main(sys.argv[1])
