const DELAY_MILLISECONDS = 450;
const MARGIN_PIXELS = 8;

/** Show a tooltip for the hovered or focused control, with the text of its `--tip` CSS property. */
export function installTooltips(root: HTMLElement, tooltip: HTMLElement): void {
  let activeControl: HTMLElement | undefined;
  let timer = 0;
  const hideTooltip = () => {
    clearTimeout(timer);
    tooltip.hidden = true;
  };
  const showTooltip = (control: HTMLElement) => {
    const { left, top, bottom } = control.getBoundingClientRect();
    tooltip.textContent = control.ariaDescription = JSON.parse(getComputedStyle(control).getPropertyValue("--tip"));
    tooltip.hidden = false;
    const fitsBelow = bottom + MARGIN_PIXELS + tooltip.offsetHeight < innerHeight;
    tooltip.style.left = `${Math.min(left, innerWidth - tooltip.offsetWidth - MARGIN_PIXELS)}px`;
    tooltip.style.top = `${fitsBelow ? bottom + MARGIN_PIXELS : top - MARGIN_PIXELS - tooltip.offsetHeight}px`;
  };
  const updateActiveControl = (event: Event) => {
    const controlsWithTooltip = event.composedPath().filter((node) => node instanceof HTMLElement && node.matches(".explained"));
    const control = controlsWithTooltip[0] as HTMLElement | undefined;
    if (control === activeControl) return;
    hideTooltip();
    activeControl = control;
    if (control) timer = setTimeout(() => showTooltip(control), DELAY_MILLISECONDS);
  };
  root.addEventListener("pointermove", updateActiveControl);
  root.addEventListener("keyup", (event) => event.key === "Tab" && updateActiveControl(event));
  for (const name of ["pointerdown", "pointerleave", "keydown", "wheel"]) {
    root.addEventListener(name, hideTooltip, { capture: name !== "pointerleave", passive: true });
  }
}
