// Brings to life the board that board.py has drawn: its focus, the traced path and found words.

class BoardView {
  /** `cell` is the side of a tile's square, in the drawing's units. */
  constructor(svg, puzzle, cell) {
    this.svg = svg;
    this.puzzle = puzzle;
    this.cell = cell;
    this.tiles = [...svg.querySelectorAll(".tile")];
    this.marks = svgElement("g", { class: "marks", "aria-hidden": true });
    this.trail = svgElement("g", { class: "trail", "aria-hidden": true });
    svg.querySelector(".tray").after(this.marks, this.trail);
    svg.classList.toggle("straight", puzzle.isStraight);
    this.makeGrid();
  }

  /** Makes the picture a grid for screen readers, with one stop for the Tab key. */
  makeGrid() {
    const { svg, tiles, puzzle } = this;
    svg.setAttribute("role", "grid");
    svg.setAttribute("aria-multiselectable", true);
    svg.setAttribute("aria-describedby", "keys");
    for (let start = 0; start < tiles.length; start += puzzle.width) {
      svg.append(svgElement("g", { role: "row" }, ...tiles.slice(start, start + puzzle.width)));
    }
    tiles.forEach((tile, index) => {
      const name = puzzle.tiles[index].name;
      filled(tile, { role: "gridcell", "aria-label": name, tabindex: index ? -1 : 0 }, []);
    });
  }

  focus(index) {
    this.svg.querySelector("[tabindex='0']").setAttribute("tabindex", -1);
    this.tiles[index].setAttribute("tabindex", 0);
    this.tiles[index].focus();
  }

  /** Returns the row and the column under a pointer. They are whole at a tile's centre. */
  placeUnder({ clientX, clientY }) {
    const toDrawing = this.svg.getScreenCTM().inverse();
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
    for (const tile of this.svg.querySelectorAll(".tile[data-look]")) {
      delete tile.dataset.look;
      tile.setAttribute("aria-label", this.puzzle.tiles[tile.dataset.index].name);
    }
    const describe = (index, look, remark) => {
      this.tiles[index].dataset.look = look;
      this.tiles[index].setAttribute("aria-label", `${this.puzzle.tiles[index].name}, ${remark}`);
    };
    for (const { word, path, look } of marks) {
      for (const index of path) describe(index, look, tr("in {word}", { word }));
    }
    for (const index of hinted) describe(index, "hinted", tr("hint"));
    const ribbons = marks.map(({ path, look }) => this.ribbon(path, { "data-look": look }));
    this.marks.replaceChildren(...ribbons);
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
    const point = ({ row, column }) => `${(column + 0.5) * this.cell} ${(row + 0.5) * this.cell}`;
    return `M${point(from)}L${point(to)}`;
  }
}
