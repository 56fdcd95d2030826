// Builds elements. A string only ever becomes a text node or an attribute's value, never markup.

export type Child = Node | string | false | null | undefined;
/** An attribute that is undefined is left out. */
type Attributes = Record<string, string | number | boolean | undefined | (() => unknown)>;

const present = (children: Child[]) => children.filter((child) => !!child) as (Node | string)[];

export function h(tag: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** The page's content security policy refuses a `style` attribute, but not this. */
export function styled(element: HTMLElement, variables: Record<string, number>): HTMLElement {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/**
 * Replaces the children of an element, and keeps the keyboard's focus on the id that had it. A
 * child that looks the same stays, so that no tap is lost and a screen reader does not repeat
 * itself. So a child's handlers must read the state when they run, not when they are made.
 */
export function fill(id: string, ...children: Child[]): void {
  const focused = document.activeElement?.id;
  const parent = byId(id);
  const nodes = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  nodes.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
  if (focused && document.activeElement?.id !== focused) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

/** A button that is off keeps the focus, unlike a disabled one. */
export function enable(id: string, on: boolean): void {
  byId(id).setAttribute("aria-disabled", String(!on));
}

/** Scrolls as little as shows the element: on a phone it may be below the fold. */
export function reveal(id: string): void {
  document.getElementById(id)?.scrollIntoView({ block: "nearest" });
}

export function isInView(id: string): boolean {
  const { top, height } = byId(id).getBoundingClientRect();
  const middle = top + height / 2;
  return middle > 0 && middle < innerHeight;
}

export function onSubmit(form: HTMLElement, handler: () => unknown): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handler();
  });
}

export const twoDigits = (count: number): string => String(count).padStart(2, "0");

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
