/** The list of a board's words, with its filters. It grows a page at a time as it is scrolled. */

import type { Puzzle } from "../panel/messages";
import type { Problem, SolvedWord } from "../protocol";
import { byId, create, onKey, part } from "./dom";
import { faultyWords, signOf } from "./faults";
import { Filter } from "./filter";
import { prefer, preferences } from "./host";
import { counted, wordText } from "./wording";

const PAGE = 400;

interface NamedWord extends SolvedWord {
  name: string;
  problem: Problem | undefined;
}

function worthOf({ points, bonus, problem }: NamedWord): { said: string; mark: HTMLElement } {
  if (problem) return { said: problem.message, mark: signOf(problem) };
  if (bonus) return { said: "bonus", mark: create("span", "tag bonus", "bonus") };
  return { said: counted(points, "pt"), mark: create("span", "points", String(points)) };
}

function drawWord(entry: NamedWord): HTMLElement {
  const { name, common, rude, problem } = entry;
  const { said, mark } = worthOf(entry);
  const rare = common === false;
  const title = [name, ...(rare ? ["rare"] : []), ...(rude ? ["rude"] : []), said].join(", ");
  const item = Object.assign(create("li", problem?.severity ?? ""), { role: "option", title, ariaLabel: title });
  item.classList.toggle("rare", rare);
  item.append(create("span", "spelling", name));
  if (rude) item.append(create("span", "tag rude", "rude"));
  item.append(mark);
  return item;
}

export class WordList {
  private readonly element = part("words");
  private readonly filter = new Filter({
    changed: () => this.list(0),
    // On the board or not, so that any word can be traced.
    submitted: ({ word }) => this.onPick(word),
    left: () => {
      this.element.focus();
      this.pick(0);
    },
  });
  private readonly kind = byId("kind", HTMLSelectElement);
  private readonly order = byId("order", HTMLSelectElement);
  private drawn: { words?: SolvedWord[]; notes?: string } = {};
  private words: NamedWord[] = [];
  private matches: NamedWord[] = [];
  private chosen: string | null = null;

  constructor(private readonly onPick: (word: string) => void) {
    const { element, kind, order } = this;
    order.value = preferences().order;
    order.addEventListener("change", () => {
      prefer({ order: order.value });
      this.list(0);
    });
    kind.addEventListener("change", () => this.list(0));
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
    const faulty = faultyWords(puzzle);
    const notes = JSON.stringify([puzzle?.spellings, [...faulty].map(([word, { message }]) => [word, message])]);
    this.filter.setPuzzle(puzzle);
    // Most edits change nothing here, and a long list takes time to sort.
    if (words && words === this.drawn.words && notes === this.drawn.notes) return;
    this.drawn = { words, notes };
    this.words = (words ?? []).map((entry) => ({
      ...entry,
      name: wordText(puzzle, entry.word),
      problem: faulty.get(entry.word),
    }));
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

  private list(scrollTop: number): void {
    const { element } = this;
    const { typed, word: wanted, refusal } = this.filter.query;
    const drawn = scrollTop > 0 ? element.childElementCount - PAGE : 0;
    const kind = this.kind.value;
    const isOfKind = ({ bonus }: SolvedWord): boolean => kind === "all" || kind === (bonus ? "bonus" : "required");
    const isWanted = ({ word, name }: NamedWord): boolean => word.includes(wanted) || name.includes(typed);
    this.matches = this.words.filter((entry) => isOfKind(entry) && isWanted(entry));
    if (this.order.value === "points")
      this.matches.sort((a, b) => b.points - a.points || b.word.length - a.word.length);
    const noun = kind === "all" ? "word" : `${kind} word`;
    const count = typed && `${counted(this.matches.length, noun)} with ${wanted}`;
    part("matches").textContent = this.matches.length === 0 ? (refusal ?? count) : count;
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
