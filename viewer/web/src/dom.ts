/** Create an element from trusted `markup` and `css`. Text from Python is only ever set as `textContent`. */
export function createFromMarkup(markup: string, css: string): HTMLElement {
  const root = document.createRange().createContextualFragment(markup).firstElementChild as HTMLElement;
  root.prepend(Object.assign(document.createElement("style"), { textContent: css }));
  return root;
}

export function findByClass<Kind extends Element = HTMLElement>(root: Element, className: string): Kind {
  return root.querySelector<Kind>(`.${className}`)!;
}

export function createSpan(className: string, textContent = ""): HTMLElement {
  return Object.assign(document.createElement("span"), { className, textContent });
}

export function isOffline(): boolean {
  return "offline" in document.body.dataset;
}
