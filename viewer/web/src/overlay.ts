import type { CloudRenderer, OcclusionTest } from "./cloud-renderer";
import { drawEnsemble } from "./ensemble";
import type { Projector, Pixel } from "./projector";
import type { AnimationMessage, TrailRole, Trail, Vector3Tuple } from "./protocol";
import type { Theme } from "./theme";

// Coincident lines stay visible: the pinned trail is widest, and the particle trail is dotted and drawn last.
const LINE_WIDTHS: Record<TrailRole, number> = { pinned: 8, path: 3.6, reference: 1.2, particle: 5.5 };
const DRAW_ORDER = Object.keys(LINE_WIDTHS) as TrailRole[];
const OCCLUDED_OPACITY = 0.38;
const BAND_OPACITY = 0.3;

export type Aim = { from: Vector3Tuple; to: { x: number; y: number } | null };
type ProjectedPoint = Pixel & { hidden: boolean };

/** A 2-D overlay of trails, markers and the aim arrow, translucent where the cloud occludes them. */
export class Overlay {
  private readonly context: CanvasRenderingContext2D;
  private readonly projectionCache = new Map<ArrayLike<number>, ProjectedPoint[]>();
  private occlusionTest: OcclusionTest | null = null;
  private scale = 1;

  constructor(private readonly canvas: HTMLCanvasElement, private readonly projector: Projector) {
    this.context = canvas.getContext("2d")!;
  }

  /** Call when the animation changes, with `surface: true` if the camera or the cloud changed. */
  invalidateCache({ surface }: { surface: boolean }): void {
    this.projectionCache.clear();
    if (surface) this.occlusionTest = null;
  }

  drawFrame(cloud: CloudRenderer, header: AnimationMessage, framePosition: number, aim: Aim | null, theme: Theme, scale: number): void {
    const { context, canvas } = this;
    const pixelRatio = canvas.width / this.projector.width;
    const { colours } = theme;
    this.scale = scale;
    // Chromium may go on showing a canvas that has been cleared, if nothing is then drawn on it.
    canvas.hidden = !(aim || header.marks.length || header.trails.length);
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.clearRect(0, 0, this.projector.width, this.projector.height);
    context.lineJoin = "round";
    this.drawErrorBands(cloud, header.trails, framePosition, colours.path);
    if (header.swarm) drawEnsemble(context, this.projector, this.getOcclusionTest(cloud), header.swarm, framePosition, theme);
    for (const role of DRAW_ORDER) {
      for (const trail of header.trails.filter((trail) => trail.role === role)) {
        this.drawTrail(this.see(cloud, trail.points), trail, framePosition, colours[role], colours.page);
      }
    }
    for (const mark of aim ? [aim.from] : header.marks) {
      const [pixel] = this.see(cloud, mark);
      context.globalAlpha = pixel.hidden ? OCCLUDED_OPACITY : 1;
      this.drawMarker(pixel, 6.5, colours.page, colours.text);
      if (aim?.to) this.drawArrow(pixel, aim.to, colours.text, colours.page);
    }
  }

  see(cloud: CloudRenderer, points: ArrayLike<number>): ProjectedPoint[] {
    const isOccluded = this.getOcclusionTest(cloud);
    if (!this.projectionCache.has(points)) {
      const projectPoint = (_: unknown, index: number) => ({ ...this.projector.project(points, index), hidden: isOccluded(points, index) });
      this.projectionCache.set(points, Array.from({ length: points.length / 3 }, projectPoint));
    }
    return this.projectionCache.get(points)!;
  }

  private getOcclusionTest(cloud: CloudRenderer): OcclusionTest {
    return (this.occlusionTest ??= cloud.createOcclusionTest(this.projector));
  }

  /** Fill one capsule per segment in a single path with uniform winding, so that overlaps do not darken. */
  private drawErrorBands(cloud: CloudRenderer, trails: Trail[], framePosition: number, fillStyle: string): void {
    const [visiblePath, occludedPath] = [new Path2D(), new Path2D()];
    for (const { points, band, role } of trails.filter(({ band }) => band.some(Boolean))) {
      const prefix = truncateTrail(this.see(cloud, points), framePosition);
      const getRadius = (index: number) =>
        (LINE_WIDTHS[role] * this.scale) / 2 + (band[Math.min(index, band.length - 1)] * this.projector.focalPixels) / prefix[index].depth;
      for (let index = 1; index < prefix.length; index++) {
        const [from, to] = [prefix[index - 1], prefix[index]];
        if (!band[Math.min(index, band.length - 1)] || from.depth <= 0 || to.depth <= 0) continue;
        const shape = from.hidden ? occludedPath : visiblePath;
        const normalAngle = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
        shape.moveTo(from.x + getRadius(index - 1) * Math.cos(normalAngle), from.y + getRadius(index - 1) * Math.sin(normalAngle));
        shape.arc(from.x, from.y, getRadius(index - 1), normalAngle, normalAngle + Math.PI);
        shape.arc(to.x, to.y, getRadius(index), normalAngle + Math.PI, normalAngle + 2 * Math.PI);
      }
    }
    for (const [shape, opacity] of [[occludedPath, OCCLUDED_OPACITY], [visiblePath, 1]] as const) {
      Object.assign(this.context, { fillStyle, globalAlpha: BAND_OPACITY * opacity }).fill(shape);
    }
  }

  private drawTrail(
    pixels: ProjectedPoint[],
    { role, reliable }: Trail,
    framePosition: number,
    colour: string,
    outlineColour: string,
  ): void {
    const { context } = this;
    const prefix = truncateTrail(pixels, framePosition);
    const head = prefix.at(-1)!;
    const width = LINE_WIDTHS[role] * this.scale;
    // Consecutive segments of equal style are stroked as one path, so that dashes and joins are uniform.
    const getStyleCode = (index: number) => Number(prefix[index].hidden) + 2 * Number(index >= reliable - 1 && reliable < pixels.length);
    for (let from = 0, to = 1; to < prefix.length; to++) {
      if (to < prefix.length - 1 && getStyleCode(to) === getStyleCode(from)) continue;
      const isDashed = getStyleCode(from) >= 2;
      context.beginPath();
      for (const { x, y } of prefix.slice(from, to + 1)) context.lineTo(x, y);
      const isDotted = role === "particle";
      context.setLineDash(isDotted ? [0, (isDashed ? 4 : 2) * width] : isDashed ? [9 * this.scale, 7 * this.scale] : []);
      context.lineCap = isDashed && !isDotted ? "butt" : "round";
      Object.assign(context, { globalAlpha: prefix[from].hidden ? OCCLUDED_OPACITY : 1, strokeStyle: colour, lineWidth: width });
      context.stroke();
      from = to;
    }
    context.setLineDash([]);
    context.globalAlpha = head.hidden ? 0.65 : 1;
    if (role === "reference") this.drawMarker(head, 2, colour, colour, 0.5);
    else this.drawMarker(head, role === "pinned" ? 6.5 : role === "particle" ? 3 : 4.2, colour, outlineColour, 1.2);
  }

  private drawMarker({ x, y }: Pixel, radius: number, fillStyle: string, strokeStyle: string, outlineWidth = 2.5): void {
    const { context } = this;
    Object.assign(context, { fillStyle, strokeStyle, lineWidth: outlineWidth * this.scale });
    context.beginPath();
    context.arc(x, y, radius * this.scale, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }

  private drawArrow(from: Pixel, to: { x: number; y: number }, colour: string, outlineColour: string): void {
    const { context } = this;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length < 16) return;
    context.save();
    context.translate(from.x, from.y);
    context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    const shape = new Path2D(`M 9 0 H ${length} m -11 -7 l 11 7 l -11 7`);
    for (const [strokeStyle, lineWidth] of [[outlineColour, 5], [colour, 2.5]]) {
      Object.assign(context, { strokeStyle, lineWidth, lineCap: "round", globalAlpha: 1 }).stroke(shape);
    }
    context.restore();
  }
}

/** Return `pixels` up to `framePosition`, followed by the interpolated head point. */
function truncateTrail(pixels: ProjectedPoint[], framePosition: number): ProjectedPoint[] {
  const lastIndex = Math.min(Math.floor(framePosition), pixels.length - 1);
  const [last, next] = [pixels[lastIndex], pixels[lastIndex + 1] ?? pixels[lastIndex]];
  const fraction = framePosition - lastIndex;
  return [
    ...pixels.slice(0, lastIndex + 1),
    { ...last, x: last.x + fraction * (next.x - last.x), y: last.y + fraction * (next.y - last.y) },
  ];
}
