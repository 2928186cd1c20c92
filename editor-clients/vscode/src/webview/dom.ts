/** Elements of the page. Text only ever enters them as text. */

export function byId<T extends Element>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} with the id ${id}.`);
  return found;
}

export function part(id: string): HTMLElement {
  return byId(id, HTMLElement);
}

export function create(tag: string, className: string, text = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** When the page gets the focus back, gives it to the element that last had it. The browser forgets which that was. */
export function keepFocusedElement(): void {
  let last: EventTarget | null = null;
  document.addEventListener("focusin", ({ target }) => (last = target));
  window.addEventListener("focus", () => {
    if (document.activeElement === document.body && last instanceof HTMLElement) last.focus({ preventScroll: true });
  });
}

/** `handle` returns whether it used the key. Chords are left to the editor. */
export function onKey(element: HTMLElement, handle: (key: string) => boolean): void {
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !handle(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
