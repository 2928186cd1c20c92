// Brings to life the board that board.py has drawn: its focus, its turn, paths, marks and counts.

class BoardView {
  /** Draws a puzzle's board in `area`. `cell` is the side of a tile's square in the drawing. */
  constructor(area, puzzle, cell) {
    area.innerHTML = puzzle.drawing;
    const svg = area.firstElementChild;
    this.svg = svg;
    this.puzzle = puzzle;
    this.cell = cell;
    this.tiles = [...svg.querySelectorAll(".tile")];
    this.marks = svgElement("g", { class: "marks", "aria-hidden": true });
    this.trail = svgElement("g", { class: "trail", "aria-hidden": true });
    /** What a screen reader says of a tile after its name: of its mark, and of its counts. */
    this.remarks = { marks: [], counts: [] };
    svg.querySelector(".tray").after(this.marks, this.trail);
    this.turning = svgElement("g", { role: "rowgroup" }, ...svg.children);
    svg.append(this.turning);
    svg.classList.toggle("straight", puzzle.isStraight);

    // To screen readers the picture is a grid, and it is one stop for the Tab key.
    const grid = { role: "grid", "aria-multiselectable": true, "aria-describedby": "keys" };
    filled(svg, { ...grid, lang: puzzle.language }, []);
    this.tiles.forEach((tile, index) => filled(tile, { role: "gridcell", tabindex: index ? -1 : 0 }, []));
    /** The board as the player sees it: its size, its quarter turns, and its tiles row by row. */
    const { width, height, wraps } = puzzle;
    this.arrange({ width, height, wraps, turns: 0, order: [...this.tiles.keys()] });
  }

  /** Turns the board clockwise by a quarter. */
  turn() {
    const { width, height, wraps, turns, order } = this.seen;
    const before = (at) => (height - 1 - (at % height)) * width + Math.floor(at / height);
    const focused = this.svg.querySelector(":focus");
    const turned = order.map((_, at) => order[before(at)]);
    this.arrange({ width: height, height: width, wraps, turns: (turns + 1) % 4, order: turned });
    focused?.focus();
  }

  /** The whole drawing turns, and each tile turns back, so paths keep the puzzle's own places. */
  arrange(seen) {
    const { svg, cell, puzzle, tiles } = this;
    const { width, height, turns, order } = seen;
    this.seen = seen;
    const margin = -svg.viewBox.baseVal.x;
    const sides = [width, height].map((side) => side * cell + 2 * margin);
    svg.setAttribute("viewBox", [-margin, -margin, ...sides].join(" "));
    svg.setAttribute("aria-label", tr("A board of {height} by {width} tiles", seen));
    const middle = (size, sign) => `translate(${[size.width, size.height].map((side) => (sign * side * cell) / 2)})`;
    this.turning.setAttribute("transform", `${middle(seen, 1)} rotate(${90 * turns}) ${middle(puzzle, -1)}`);
    tiles.forEach((tile, index) => {
      tile.setAttribute("transform", `translate(${this.point(placeOf(puzzle, index))}) rotate(${-90 * turns})`);
    });

    for (const row of svg.querySelectorAll("[role=row]")) row.remove();
    for (let start = 0; start < order.length; start += width) {
      const row = order.slice(start, start + width).map((index) => tiles[index]);
      this.turning.append(svgElement("g", { role: "row" }, ...row));
    }
    document.body.style.setProperty("--columns", width);
    document.body.style.setProperty("--rows", height);
    document.body.classList.toggle("turned", turns > 0);
  }

  /** Returns the row and the column in which the player sees a tile. */
  seenPlace(index) {
    return placeOf(this.seen, this.seen.order.indexOf(index));
  }

  tileSeenAt(place) {
    return this.seen.order[tileAt(this.seen, place)];
  }

  /** Without a tile, it focuses the first one that the player sees. */
  focus(index = this.seen.order[0]) {
    this.svg.querySelector("[tabindex='0']").setAttribute("tabindex", -1);
    this.tiles[index].setAttribute("tabindex", 0);
    this.tiles[index].focus();
  }

  /** Returns the puzzle's row and column under a pointer. They are whole at a tile's centre. */
  placeUnder({ clientX, clientY }) {
    const toDrawing = this.turning.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
    return { row: y / this.cell - 0.5, column: x / this.cell - 0.5 };
  }

  /** Shows one path, in the place of the last, in the colour of a mood. */
  showPath(path, mood) {
    const traced = this.svg.querySelectorAll("[aria-selected]");
    for (const tile of traced) tile.removeAttribute("aria-selected");
    for (const index of path) this.tiles[index].setAttribute("aria-selected", true);
    this.svg.dataset.mood = mood;
    this.trail.replaceChildren(this.ribbon(path));
  }

  /** Shows the words that stay on the board, each `{word, path, look}`, and a hint's tiles. */
  showMarks(marks, hinted) {
    for (const tile of this.svg.querySelectorAll(".tile[data-look]")) delete tile.dataset.look;
    this.remarks.marks = [];
    const describe = (index, look, remark) => {
      this.tiles[index].dataset.look = look;
      this.remarks.marks[index] = remark;
    };
    for (const { word, path, look } of marks) {
      for (const index of path) describe(index, look, tr("in {word}", { word }));
    }
    for (const index of hinted) describe(index, "hinted", tr("hint"));
    const ribbons = marks.map(({ path, look }) => this.ribbon(path, { "data-look": look }));
    this.marks.replaceChildren(...ribbons);
    this.nameTiles();
  }

  /** Shows how many words start at each tile and use it, as `{starts, uses}`, or nothing for null. */
  showCounts(counts) {
    this.tiles.forEach((tile, index) => {
      const isCounted = counts && !isBlock(this.puzzle, index);
      const [starts, uses] = isCounted ? [counts.starts[index], counts.uses[index]] : [];
      const remark = isCounted ? countsSentence(starts, uses) : "";
      if (remark === this.remarks.counts[index]) return; // a word changes few tiles of a large board
      this.remarks.counts[index] = remark;
      tile.classList.toggle("used-up", uses === 0);
      for (const old of tile.querySelectorAll(".count")) old.remove();
      if (starts) tile.append(svgElement("text", { class: "count starts", x: -35, y: 36 }, starts));
      if (uses) tile.append(svgElement("text", { class: "count uses", x: 35, y: -22 }, uses));
    });
    this.nameTiles();
  }

  nameTiles() {
    const { marks, counts } = this.remarks;
    this.tiles.forEach((tile, index) => {
      const parts = [this.puzzle.tiles[index].name, marks[index], counts[index]];
      const name = parts.filter(Boolean).join(", ");
      if (name !== tile.getAttribute("aria-label")) tile.setAttribute("aria-label", name);
    });
  }

  /** Returns a path's shape: a dot on each tile, and the links between them. */
  ribbon(path, attributes = {}) {
    const places = path.map((index) => placeOf(this.puzzle, index));
    const links = path.slice(1).map((index, at) => this.link(path[at], index));
    return svgElement(
      "g",
      attributes,
      svgElement("path", { class: "links", d: links.join("") }),
      svgElement("path", { class: "dots", d: places.map((at) => this.stroke(at, at)).join("") }),
    );
  }

  /** A step that wraps is drawn in two parts: off one edge, and in at the other. */
  link(source, target) {
    const from = placeOf(this.puzzle, source);
    const to = placeOf(this.puzzle, target);
    if (distance(from, to) < 2) return this.stroke(from, to);
    const { down, across } = this.puzzle.directions.find(({ next }) => next[source] === target);
    const off = { row: from.row + down, column: from.column + across };
    const back = { row: to.row - down, column: to.column - across };
    return this.stroke(from, off) + this.stroke(back, to);
  }

  stroke(from, to) {
    return `M${this.point(from)}L${this.point(to)}`;
  }

  point({ row, column }) {
    return `${(column + 0.5) * this.cell} ${(row + 0.5) * this.cell}`;
  }
}
