// Finding and making elements. Text is only ever added as text.

/** The element that must be there. */
export function find<T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

export function findAll<T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** What the build gave this page as `Page.data`. */
export function pageData<T>(): T {
  return JSON.parse(find("#page-data").textContent ?? "");
}

export function button(label: string, pressed: () => void, className = ""): HTMLButtonElement {
  const element = make("button", { type: "button", className }, label);
  element.onclick = () => element.ariaDisabled !== "true" && pressed();
  return element;
}

/** Unlike `disabled`, this lets a button that was just pressed keep the keyboard's focus. */
export function setEnabled(element: HTMLElement, enabled: boolean): void {
  element.ariaDisabled = String(!enabled);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Change only what differs, which spares the browser from laying the page out again. */
export function update<T extends Element>(element: T, properties: Partial<T>): void {
  for (const name in properties) {
    if (element[name] !== properties[name]) element[name] = properties[name] as never;
  }
}

export function say(selector: string, words: string): void {
  update(find(selector), { textContent: words });
}
