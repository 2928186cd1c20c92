/** The list of a board's words, with its filters. It grows a page at a time as it is scrolled. */

import type { SolvedWord } from "../protocol";
import { byId, create, onKey, part } from "./dom";
import { prefer, preferences, tell } from "./host";
import { counted } from "./wording";

const PAGE = 400;

function drawWord({ word, points, common, bonus, rude }: SolvedWord): HTMLElement {
  const rare = common === false;
  const facts = [word, bonus ? "bonus" : counted(points, "pt"), ...(rare ? ["rare"] : []), ...(rude ? ["rude"] : [])];
  const title = facts.join(", ");
  const item = Object.assign(create("li", rare ? "rare" : ""), { role: "option", title, ariaLabel: title });
  item.append(create("span", "spelling", word));
  if (rude) item.append(create("span", "tag rude", "rude"));
  item.append(bonus ? create("span", "tag bonus", "bonus") : create("span", "points", String(points)));
  return item;
}

export class WordList {
  private readonly element = part("words");
  private readonly filter = byId("filter", HTMLInputElement);
  private readonly kind = byId("kind", HTMLSelectElement);
  private readonly order = byId("order", HTMLSelectElement);
  private words: SolvedWord[] = [];
  private matches: SolvedWord[] = [];
  private chosen: string | null = null;

  constructor(private readonly onPick: (word: string) => void) {
    const { element, filter, kind, order } = this;
    order.value = preferences().order;
    order.addEventListener("change", () => {
      prefer({ order: order.value });
      this.list(0);
    });
    kind.addEventListener("change", () => this.list(0));
    filter.addEventListener("input", () => this.list(0));
    for (const event of ["focus", "blur", "input"]) filter.addEventListener(event, () => this.reportEditing());
    onKey(filter, (key) => this.filterKey(key));
    onKey(element, (key) => this.listKey(key));
    element.addEventListener("click", ({ target }) => {
      const item = target instanceof Element ? target.closest("li") : null;
      if (item) this.pick([...element.children].indexOf(item));
    });
    element.addEventListener("scroll", () => {
      if (element.scrollTop + 2 * element.clientHeight > element.scrollHeight) this.extend(element.childElementCount);
    });
  }

  setWords(words: SolvedWord[] | undefined): void {
    this.words = words ?? [];
    for (const id of ["finder", "matches", "words"]) part(id).hidden = words === undefined;
    if (words) {
      this.kind.hidden = !words.some(({ bonus }) => bonus);
      if (this.kind.hidden) this.kind.value = "all";
    }
    this.list(this.element.scrollTop);
  }

  choose(word: string | null): void {
    this.chosen = word;
    this.element.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", "false");
    const item = this.element.children[this.chosenAt];
    item?.setAttribute("aria-selected", "true");
    this.element.setAttribute("aria-activedescendant", item?.id ?? "");
  }

  private get chosenAt(): number {
    return this.matches.findIndex(({ word }) => word === this.chosen);
  }

  private get wanted(): string {
    return this.filter.value.trim().toUpperCase();
  }

  /** Undo belongs to the filter only while there is text in it to undo. */
  private reportEditing(): void {
    tell({ kind: "filter", editing: document.activeElement === this.filter && this.filter.value !== "" });
  }

  private list(scrollTop: number): void {
    const { wanted, element } = this;
    const drawn = scrollTop > 0 ? element.childElementCount - PAGE : 0;
    const kind = this.kind.value;
    const isOfKind = ({ bonus }: SolvedWord): boolean => kind === "all" || kind === (bonus ? "bonus" : "required");
    this.matches = this.words.filter((entry) => isOfKind(entry) && entry.word.includes(wanted));
    if (this.order.value === "points")
      this.matches.sort((a, b) => b.points - a.points || b.word.length - a.word.length);
    const noun = kind === "all" ? "word" : `${kind} word`;
    part("matches").textContent = wanted && `${counted(this.matches.length, noun)} with ${wanted}`;
    element.replaceChildren();
    this.extend(Math.max(0, drawn));
    element.scrollTop = scrollTop;
  }

  /** Draws the words up to a page beyond `reach`. */
  private extend(reach: number): void {
    const first = this.element.childElementCount;
    for (const [offset, entry] of this.matches.slice(first, reach + PAGE).entries())
      this.element.append(Object.assign(drawWord(entry), { id: `word-${first + offset}` }));
    this.choose(this.chosen);
  }

  private pick(at: number): void {
    const match = this.matches[at];
    if (!match) return;
    if (at >= this.element.childElementCount) this.extend(at);
    this.onPick(match.word);
    this.element.children[at]?.scrollIntoView({ block: "nearest" });
  }

  private filterKey(key: string): boolean {
    if (key === "ArrowDown") {
      this.element.focus();
      this.pick(0);
    } else if (key === "Enter" && this.wanted) {
      this.onPick(this.wanted); // on the board or not, so that any word can be traced
    } else if (key === "Escape") {
      this.filter.value = "";
      this.reportEditing();
      this.list(0);
    } else {
      return false;
    }
    return true;
  }

  private listKey(key: string): boolean {
    const columns = getComputedStyle(this.element).gridTemplateColumns.split(" ").length;
    const page = 8 * columns;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns, PageUp: -page, PageDown: page }[
      key
    ];
    if (step === undefined && key !== "Home") return false;
    const at = this.chosenAt;
    this.pick(step === undefined || at < 0 ? 0 : Math.max(0, Math.min(this.matches.length - 1, at + step)));
    return true;
  }
}
