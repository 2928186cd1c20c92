/** The list of a board's words, with its filters. It grows a page at a time as it is scrolled. */

import type { Puzzle } from "../panel/messages";
import type { SolvedWord } from "../protocol";
import { byId, create, onKey, part } from "./dom";
import { prefer, preferences, reportEditing } from "./host";
import { counted, wordText } from "./wording";

const PAGE = 400;

interface NamedWord extends SolvedWord {
  name: string;
}

function drawWord({ name, points, common, bonus, rude }: NamedWord): HTMLElement {
  const rare = common === false;
  const facts = [name, bonus ? "bonus" : counted(points, "pt"), ...(rare ? ["rare"] : []), ...(rude ? ["rude"] : [])];
  const title = facts.join(", ");
  const item = Object.assign(create("li", rare ? "rare" : ""), { role: "option", title, ariaLabel: title });
  item.append(create("span", "spelling", name));
  if (rude) item.append(create("span", "tag rude", "rude"));
  item.append(bonus ? create("span", "tag bonus", "bonus") : create("span", "points", String(points)));
  return item;
}

export class WordList {
  private readonly element = part("words");
  private readonly filter = byId("filter", HTMLInputElement);
  private readonly kind = byId("kind", HTMLSelectElement);
  private readonly order = byId("order", HTMLSelectElement);
  private words: NamedWord[] = [];
  private matches: NamedWord[] = [];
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
    reportEditing(filter);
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

  setWords(words: SolvedWord[] | undefined, puzzle: Puzzle | undefined): void {
    this.words = (words ?? []).map((entry) => ({ ...entry, name: wordText(puzzle, entry.word) }));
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

  private list(scrollTop: number): void {
    const { wanted, element } = this;
    const drawn = scrollTop > 0 ? element.childElementCount - PAGE : 0;
    const kind = this.kind.value;
    const isOfKind = ({ bonus }: SolvedWord): boolean => kind === "all" || kind === (bonus ? "bonus" : "required");
    const isWanted = ({ word, name }: NamedWord): boolean =>
      word.includes(wanted) || name.toUpperCase().includes(wanted);
    this.matches = this.words.filter((entry) => isOfKind(entry) && isWanted(entry));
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
      const phrase = this.words.find(({ name }) => name.toUpperCase() === this.wanted);
      this.onPick(phrase?.word ?? this.wanted); // on the board or not, so that any word can be traced
    } else if (key === "Escape") {
      this.filter.value = "";
      this.filter.dispatchEvent(new Event("input"));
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
