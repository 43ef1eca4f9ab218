import { listenForKeys } from "./keyboard";
import type { Context } from "./panel";
import type { Incoming, Outgoing } from "./protocol";
import { Viewport } from "./viewport";

const CURSOR_NAME = "halfwave-clock";
const CURSOR_UPDATE_MILLISECONDS = 50;

/** Render the viewport as a Panel component. */
export function render({ model, view }: Context<Incoming, Outgoing>): HTMLElement {
  const viewport = new Viewport((message) => model.send_msg(message));
  const abortController = new AbortController();
  const { signal } = abortController;
  Object.assign(window, { halfwave: viewport });
  listenForKeys(viewport, signal);

  // Plot cursors are updated client-side, throttled to leave time for the 3-D view.
  const initializedCallbacks = new WeakSet<object>();
  const cursorTimer = setInterval(() => {
    for (const cursor of view.model.document.all_models) {
      if (cursor.name !== CURSOR_NAME) continue;
      // A plot with new frames needs a change event even if the time is unchanged.
      cursor.setv({ location: viewport.clock.time }, { sync: false, check_eq: initializedCallbacks.has(cursor.js_property_callbacks) });
      initializedCallbacks.add(cursor.js_property_callbacks);
    }
  }, CURSOR_UPDATE_MILLISECONDS);

  const handlePointerUp = (event: Event) => event.composedPath().includes(viewport.element) || viewport.meter.released();
  addEventListener("pointerup", handlePointerUp, { signal, capture: true });
  addEventListener("keydown", ({ key }) => key === "Enter" && viewport.meter.released(), { signal, capture: true });

  model.on("msg:custom", (message) => viewport.receiveMessage(message));
  model.on("remove", () => {
    abortController.abort();
    clearInterval(cursorTimer);
    viewport.dispose();
  });
  model.send_msg({ kind: "ready" });
  return viewport.element;
}
