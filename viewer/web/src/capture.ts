import { findByClass } from "./dom";
import { FONT_FACE_RULES } from "./theme";

/** Compose images of the viewport in its on-screen layout, without controls and notices. */
export class Capture {
  private readonly canvas = document.createElement("canvas");
  private readonly context = this.canvas.getContext("2d", { alpha: false, willReadFrequently: true })!;
  private readonly bounds: DOMRect;
  private readonly overlay = new Image();
  /** Image pixels for each CSS pixel. */
  readonly scale: number;

  /** Neither side exceeds `maxSize` pixels, and both are even, as an MP4 requires. */
  constructor(private readonly viewport: HTMLElement, maxScale: number, maxSize: number) {
    const { width, height } = (this.bounds = viewport.getBoundingClientRect());
    this.scale = Math.min(maxScale, maxSize / Math.max(width, height));
    const toEvenPixels = (length: number) => 2 * Math.max(Math.round((length * this.scale) / 2), 1);
    Object.assign(this.canvas, { width: toEvenPixels(width), height: toEvenPixels(height) });
  }

  /** Load the legend, warning and caption as an SVG image, the only way to draw HTML on a canvas. */
  async loadOverlay(): Promise<void> {
    const { width, height } = this.bounds;
    const clone = this.viewport.cloneNode(true) as HTMLElement;
    Object.assign(clone.style, { background: "none", fontSize: getComputedStyle(this.viewport).fontSize });
    for (const name of ["picture", "progress", "top", "bar"]) findByClass(clone, name).style.visibility = "hidden";
    clone.querySelector("style")!.append(FONT_FACE_RULES);
    const content = `<foreignObject width="100%" height="100%">${new XMLSerializer().serializeToString(clone)}</foreignObject>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;
    // XML cannot hold these characters, which the user's labels may have.
    const validSvg = svg.replace(/[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu, "");
    this.overlay.src = `data:image/svg+xml,${encodeURIComponent(validSvg)}`;
    await this.overlay.decode();
  }

  /** Returns a PNG. Call it in the task that drew the frame, since WebGL clears its canvas afterwards. */
  async encodeFrame(): Promise<ArrayBuffer> {
    const { canvas, context, viewport, scale } = this;
    const { width, height } = this.bounds;
    context.resetTransform();
    context.fillStyle = viewport.style.getPropertyValue("--page");
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.imageSmoothingQuality = "high";
    const origin = viewport.getBoundingClientRect();
    for (const layer of viewport.querySelectorAll<HTMLCanvasElement>("canvas:not([hidden])")) {
      const box = layer.getBoundingClientRect();
      context.drawImage(layer, box.x - origin.x, box.y - origin.y, box.width, box.height);
    }
    context.drawImage(this.overlay, 0, 0, width, height);
    for (const label of [findByClass(viewport, "readout"), findByClass(viewport, "wave-error")]) {
      const range = new Range();
      range.selectNodeContents(label);
      const [box, style] = [range.getBoundingClientRect(), getComputedStyle(label)];
      const font = `${style.fontSize} ${style.fontFamily}`;
      Object.assign(context, { font, fillStyle: style.color, textBaseline: "middle" });
      context.fillText(label.textContent!, box.x - origin.x, box.y + box.height / 2 - origin.y);
    }
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    return blob!.arrayBuffer();
  }
}
