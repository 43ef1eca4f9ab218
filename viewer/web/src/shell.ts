import { AddressBar } from "./address-bar";
import { watchConnection } from "./connection";
import { createFromMarkup, isOffline, findByClass } from "./dom";
import type { Context } from "./panel";
import { watchPlotSizes } from "./plots";
import css from "./shell.css";
import markup from "./shell.html";
import { applyTheme, type ThemeName } from "./theme";
import { installTooltips } from "./tooltips";
import { installDropHandlers, type Chunk, downloadFile, Uploads } from "./transfers";
import type { Viewport } from "./viewport";

type Incoming =
  | { kind: "look"; theme: ThemeName; presentation: boolean; wide: boolean; stale: boolean }
  | { kind: "address"; link: string; upload: number | null }
  | { kind: "more"; number: number; offset: number }
  | { kind: "resend" | "pong" }
  | { kind: "download"; name: string; content: ArrayBuffer }
  | { kind: "copy"; text: string };
type Outgoing = { kind: "ready"; kept: boolean } | { kind: "unreadable" | "leaving" | "ping" } | Chunk;

const SLOT_NAMES = ["switches", "actions", "controls", "lesson", "view", "side"];
const NARROW_WIDTH_PIXELS = 1150;

/** Render the page layout and connect the browser APIs: file transfer, URL and clipboard. */
export function render({ model, view }: Context<Incoming, Outgoing>): HTMLElement {
  const root = createFromMarkup(markup, css);
  const ownsPage = "halfwave" in document.body.dataset;
  applyTheme(root, document.body.dataset.halfwave === "light" ? "light" : "dark", false);
  for (const slot of SLOT_NAMES) findByClass(root, slot).append(model.get_child(slot));
  installTooltips(root, findByClass(root, "tooltip"));
  closeMenusOnOutsideClick(root);
  model.on("remove", watchPlotSizes(view));
  // Bokeh serializes in full every model received since its last outgoing message, and the server cannot
  // deserialize a figure that it has since removed. After this ping, a tap carries only the figure's id.
  findByClass(root, "side").addEventListener("pointerdown", () => model.send_msg({ kind: "ping" }), { capture: true });
  root.classList.toggle("folded", innerWidth <= NARROW_WIDTH_PIXELS);
  findByClass(root, "menu").onclick = () => root.classList.toggle("folded");
  findByClass(root, "plots").onclick = () => root.classList.toggle("plotless");

  const uploads = new Uploads((message) => model.send_msg(message));
  const fileInput = findByClass<HTMLInputElement>(root, "chooser");
  fileInput.onchange = () => {
    uploads.startUpload([...fileInput.files!]);
    fileInput.value = "";
  };
  installDropHandlers(root, (files) => uploads.startUpload(files));
  // A file dialog requires user activation, so it cannot wait for a server round trip.
  root.addEventListener("click", (event) => {
    if (event.composedPath().some((node) => node instanceof Element && node.matches(".opens-file"))) fileInput.click();
  });

  const addressBar = ownsPage ? new AddressBar(() => (window as { halfwave?: Viewport }).halfwave?.pose) : null;
  const restoredFile: File | undefined = ownsPage ? history.state?.file : undefined;
  root.addEventListener("posed", () => addressBar?.scheduleUpdate());
  const showOffline = (offline: boolean) => {
    root.classList.toggle("offline", offline);
    for (const slot of SLOT_NAMES) findByClass(root, slot).inert = offline && slot !== "view";
  };
  const resetHeartbeat = ownsPage ? watchConnection(view.model.document, () => model.send_msg({ kind: "ping" }), showOffline) : null;

  model.on("msg:custom", (message) => {
    resetHeartbeat?.();
    switch (message.kind) {
      case "look":
        if (message.presentation !== root.classList.contains("presentation")) {
          root.classList.toggle("folded", message.presentation || innerWidth <= NARROW_WIDTH_PIXELS);
        }
        applyTheme(root, message.theme, message.presentation);
        root.classList.toggle("wide", message.wide);
        findByClass(root, "side").ariaBusy = String(message.stale);
        break;
      case "address":
        return addressBar?.setLink(message.link, uploads.getFile(message.upload ?? 0));
      case "more":
        return uploads.sendChunk(message.number, message.offset);
      case "resend":
        return uploads.startUpload([restoredFile!]);
      case "download":
        return downloadFile(message.name, message.content);
      case "copy":
        return copyToClipboard(message.text.startsWith("?") ? new URL(message.text, location.href).href : message.text);
    }
  });
  if (ownsPage) {
    // Cancel the server's jobs now: it takes several seconds to detect a disconnection.
    addEventListener("pagehide", () => isOffline() || model.send_msg({ kind: "leaving" }));
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }
  model.send_msg({ kind: "ready", kept: restoredFile !== undefined });
  return root;
}

function closeMenusOnOutsideClick(root: HTMLElement): void {
  let menuButton: HTMLElement | undefined;
  root.addEventListener("pointerdown", (event) => {
    const path = event.composedPath().filter((node) => node instanceof HTMLElement);
    if (path.some((node) => node.matches("div.menu"))) return;
    if (menuButton?.matches(".bk-active") && !path.includes(menuButton)) menuButton.click();
    menuButton = path.some((node) => node.matches(".dropdown")) ? path.find((node) => node.matches("button")) : undefined;
  });
}

/** Copy `text`, or show it in a prompt where the Clipboard API is unavailable, as over plain HTTP. */
function copyToClipboard(text: string): void {
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .catch(() => prompt("Copy this text:", text));
}
