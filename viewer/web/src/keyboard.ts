import type { Viewport } from "./viewport";

/** Forward to `viewport` the key events that the focused control does not handle. */
export function listenForKeys(viewport: Viewport, signal: AbortSignal): void {
  const handleKeyDown = (event: KeyboardEvent) => {
    const target = event.composedPath()[0] as HTMLElement;
    // In a notebook, handle keys only while the pointer is over the viewport.
    const isInScope = viewport.element.matches(":hover") || "halfwave" in document.body.dataset;
    const isTextInput = target.isContentEditable || target.matches("input[type=text], textarea");
    const isSliderKey = target.matches("fieldset [type=range]") && event.key !== " ";
    const isActivationKey = target.matches(event.key === " " ? "button, input, select" : "select") && target.dataset.tabbedTo === "true";
    if (!isInScope || isTextInput || isSliderKey || isActivationKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (viewport.handleKey(event)) event.preventDefault();
  };
  // A control handles its own keys if it was focused by Tab, but not if it was focused by a click.
  const recordFocusSource = (event: Event) => {
    const isKeyboardEvent = event instanceof KeyboardEvent;
    if (!isKeyboardEvent || event.key === "Tab") (event.composedPath()[0] as HTMLElement).dataset.tabbedTo = String(isKeyboardEvent);
  };
  addEventListener("keydown", handleKeyDown, { signal });
  addEventListener("keyup", recordFocusSource, { signal });
  addEventListener("click", (event) => event.detail && recordFocusSource(event), { signal });
}
