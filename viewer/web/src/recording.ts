import { listenForKeys } from "./keyboard";
import type { Incoming } from "./protocol";
import { Viewport } from "./viewport";

const ARRAY_TYPES = { float32: Float32Array, uint32: Uint32Array, int8: Int8Array };

/** Replay `recording`, the messages embedded in an exported page: gzipped JSON, with arrays in base64. */
export async function play(recording: string): Promise<void> {
  const compressed = new Blob([decodeBase64(recording)]).stream();
  const text = await new Response(compressed.pipeThrough(new DecompressionStream("gzip"))).text();
  const messages: Incoming[] = JSON.parse(text, (_, value) =>
    value?.dtype ? new ARRAY_TYPES[value.dtype as keyof typeof ARRAY_TYPES](decodeBase64(value.base64).buffer) : value,
  );
  const viewport = new Viewport(() => {});
  Object.assign(window, { halfwave: viewport });
  document.body.append(viewport.element);
  listenForKeys(viewport, new AbortController().signal);
  for (const message of messages) viewport.receiveMessage(message);
}

function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const decoded = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) decoded[index] = text.charCodeAt(index);
  return decoded;
}
