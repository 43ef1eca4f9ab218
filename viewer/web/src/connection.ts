import { isOffline } from "./dom";
import type { BokehDocument } from "./panel";

const HEARTBEAT_MILLISECONDS = 1000;
const MISSED_HEARTBEAT_THRESHOLD = 4;

/** Detect disconnection by heartbeat, and reload the scene's URL when the server returns. Return a heartbeat reset callback. */
export function watchConnection(
  bokehDocument: BokehDocument,
  sendPing: () => void,
  onOfflineChange: (offline: boolean) => void,
): () => void {
  let [missedCount, isClosed, needsReload] = [0, false, false];
  const updateOfflineState = () => {
    const offline = isClosed || missedCount >= MISSED_HEARTBEAT_THRESHOLD;
    if (offline === isOffline()) return;
    document.body.toggleAttribute("data-offline", offline);
    dispatchEvent(new Event("offline-changed"));
    onOfflineChange(offline);
  };
  bokehDocument.on_event("connection_lost", () => ((isClosed = needsReload = true), updateOfflineState()));
  setInterval(() => {
    if (!isClosed) sendPing();
    missedCount++;
    updateOfflineState();
    if (!isOffline()) return;
    // A slow server or socket does not trigger a reload.
    fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(5 * HEARTBEAT_MILLISECONDS) }).then(
      ({ status }) => needsReload && status < 500 && location.reload(),
      ({ name }) => (needsReload ||= name !== "TimeoutError" && isOffline()),
    );
  }, HEARTBEAT_MILLISECONDS);
  return () => {
    [missedCount, needsReload] = [0, isClosed];
    updateOfflineState();
  };
}
