"""Players that use the page as people do: by finger, by mouse, or by keyboard alone."""

PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}


class Player:
    """What anyone can see on the page."""

    def __init__(self, page):
        self.page = page
        page.set_default_timeout(10_000)
        self.wait_for_page()

    def wait_for_page(self):
        """The puzzles are unpacked a moment after the page has loaded."""
        self.page.wait_for_selector("main:visible, .notice:visible")

    def reload(self):
        self.page.reload()
        self.wait_for_page()

    def visit(self, fragment=""):
        """Comes to the page afresh, as from a bookmark of its address or a link to `#3`."""
        address = self.page.url.split("#")[0] + fragment if fragment else self.page.url
        self.page.goto("about:blank")
        self.page.goto(address)
        self.wait_for_page()

    def choose(self, menu, value):
        self.page.focus(menu)
        self.page.select_option(menu, str(value))

    @property
    def menu(self):
        return self.page.locator("#pack option").all_text_contents()

    @property
    def message(self):
        return self.page.text_content("#message")

    @property
    def word(self):
        return self.page.input_value("#word")

    @property
    def points(self):
        return int(self.page.text_content("#points").replace(",", ""))

    @property
    def ending(self):
        return self.page.text_content("#headline")

    def listed(self, state):
        """Returns the words that are listed as found or as missed."""
        chips = self.page.locator(f"#words .word.{state}")
        return set(chips.evaluate_all("chips => chips.map(chip => chip.dataset.word)"))

    def is_in_sight(self, element):
        """Whether the middle of an element is in the window, with nothing over it."""
        return element.evaluate(
            """it => {
                const { x, y, width, height } = it.getBoundingClientRect();
                return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }"""
        )

    def centres(self, path):
        """Returns where some tiles are in the window."""
        return self.page.evaluate(
            """path => path.map(index => {
                const matrix = document.querySelector(`[data-index="${index}"]`).getScreenCTM();
                return [matrix.e, matrix.f];
            })""",
            path,
        )

    def give_up(self):
        self.page.get_by_role("button", name="Finish").click()
        self.page.get_by_role("button", name="Show the words").click()

    def play_again(self):
        self.page.get_by_role("button", name="Play again").click()
        self.page.get_by_role("button", name="Erase and play").click()


class Pointer(Player):
    def drag(self, path):
        self.drag_through(self.centres(path))

    def tap(self, *tiles):
        for point in self.centres(tiles):
            self.drag_through([point])


class Finger(Pointer):
    device = PHONE

    def __init__(self, page):
        super().__init__(page)
        self.devtools = page.context.new_cdp_session(page)  # Playwright itself can only tap

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def drag_through(self, points):
        self.touch("touchStart", points[0])
        for point in points[1:]:
            self.touch("touchMove", point)
        self.touch("touchEnd")


class Mouse(Pointer):
    device = DESKTOP

    def drag_through(self, points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()


class Keyboard(Player):
    device = DESKTOP

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tab_to(self, selector):
        for _ in range(40):
            if self.page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def pick(self, *tiles):
        """Goes to each tile with the arrow keys, and presses Space there."""
        self.tab_to("[role=gridcell]")
        here = int(self.page.get_attribute(":focus", "data-index"))
        width = self.page.locator("[role=row]:has(:focus) > *").count()
        for tile in tiles:
            down = tile // width - here // width
            across = tile % width - here % width
            self.press(*["ArrowDown" if down > 0 else "ArrowUp"] * abs(down))
            self.press(*["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across))
            self.press("Space")
            here = tile

    def type(self, word):
        self.tab_to("#word")
        self.page.keyboard.type(word)
        self.press("Enter")
