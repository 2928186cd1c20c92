// Moves about a pack: by its menu, by the address, and from one day to the next.

/** Midnight does not take a game from a player who has touched the page this recently. */
const IDLE_MILLISECONDS = 5 * 60_000;

class Menu {
  constructor(pack, table) {
    this.pack = pack;
    this.table = table;
    this.lastInput = 0;
    for (const input of ["pointerdown", "keydown"]) {
      document.addEventListener(input, () => (this.lastInput = Date.now()));
    }
    byId("menu").hidden = pack.puzzles.length === 1;
    byId("streak").parentNode.hidden = !pack.isDaily;
    document.body.classList.toggle("daily", pack.isDaily);
  }

  get current() {
    return this.table.game?.puzzle;
  }

  /** Opens the puzzle of an address such as #3, or the one chosen here today, or else the first. */
  openByAddress() {
    const { pack } = this;
    const chosen = history.state?.today === pack.today && history.state.number;
    const linked = location.hash.slice(1);
    const asked = pack.puzzles[Number(linked || chosen) - 1];
    this.open(pack.isOpen(asked) ? asked : pack.first);
    if (linked && pack.isDaily) this.remember("replaceState", this.address);
  }

  /** The current puzzle's address. A daily site has only one, so a bookmark leads to the new day. */
  get address() {
    const [site] = location.href.split("#");
    const { isDaily, puzzles } = this.pack;
    return isDaily || puzzles.length === 1 ? site : `${site}#${this.current.number}`;
  }

  /** Puts the current puzzle in the browser's history, for a reload and for the Back button. */
  remember(method, address) {
    history[method]({ number: this.current?.number, today: this.pack.today }, "", address);
  }

  goTo(puzzle) {
    this.remember("replaceState");
    this.open(puzzle);
    this.remember("pushState", this.address);
  }

  /** With no puzzle, it says when the series begins. */
  open(puzzle) {
    const { pack, table } = this;
    document.querySelector("main").hidden = !puzzle;
    byId("not-begun").hidden = Boolean(puzzle);
    if (puzzle && puzzle === this.current) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (puzzle) {
      table.open(puzzle);
      window.scrollTo(0, 0);
    } else {
      table.game = null;
      const date = dateText(pack.nextDate, FULL_DATE);
      byId("not-begun").lastChild.textContent = tr("The first puzzle opens on {date}.", { date });
    }
  }

  /** When the date changes, it opens the new day's puzzle, unless the player is busy with one. */
  watchDate() {
    const { pack, table, current } = this;
    const { today, newestDate } = pack;
    pack.today = localDate();
    if (pack.today === today || !pack.isDaily) return;
    if (pack.newestDate !== newestDate) {
      const isActive = pack.isOpen(current) && Date.now() - this.lastInput < IDLE_MILLISECONDS;
      if (isActive && (pack.standingOf(current).isBegun || table.typed)) say(tr("A new puzzle is out."));
      else this.open(pack.first);
    }
    this.show();
  }

  /** Shows the menu, the streak and the ways on from the current puzzle. */
  show() {
    const { pack, current } = this;
    if (!current) return;
    const { newestDate, nextDate, today } = pack;
    this.showOptions();
    const day = current.date && (current.date === today ? tr("Today") : dateText(current.date));
    byId("menu").firstChild.textContent = day ?? `${current.number}/${pack.puzzles.length}`;
    byId("streak").textContent = numeral(pack.streak);
    byId("next").hidden = !pack.after(current);
    byId("newest").hidden = !newestDate || current.date === newestDate;
    byId("newest").firstChild.textContent = newestDate === today ? tr("Today’s puzzle") : tr("Latest puzzle");
    byId("opens").hidden = !(nextDate && this.table.game.ending);
    const date = nextDate && dateText(nextDate, FULL_DATE);
    byId("opens").textContent = date ? tr("The next puzzle opens on {date}.", { date }) : "";
  }

  /** The menu has the open puzzles, and the date alone of the next. Only what differs is redrawn. */
  showOptions() {
    const { pack } = this;
    const menu = byId("pack");
    const open = pack.puzzles.filter((puzzle) => pack.isOpen(puzzle));
    if (this.listedOn !== pack.today) {
      this.listedOn = pack.today;
      this.names = open.map(({ number, date, title }) => `${date ? `${dateText(date)} ·` : `${number}.`} ${title}`);
      menu.replaceChildren(...open.map(({ number }) => new Option("", number)));
      const shut = pack.nextDate && tr("{date} · not open yet", { date: dateText(pack.nextDate) });
      if (shut) menu.append(htmlElement("option", { disabled: "" }, shut));
    }
    open.forEach((puzzle, at) => {
      const { isSolved, isBegun } = pack.standingOf(puzzle);
      const text = this.names[at] + (isSolved ? " ✓" : isBegun ? ` (${tr("begun")})` : "");
      if (menu.options[at].textContent !== text) menu.options[at].textContent = text;
    });
    menu.value = this.current.number;
  }
}
