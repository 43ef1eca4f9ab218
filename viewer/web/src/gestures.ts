import type { CloudRenderer } from "./cloud-renderer";
import type { Aim } from "./overlay";
import type { Projector } from "./projector";
import type { StyleMessage, Outgoing, SurfaceLocation, Vector3Tuple } from "./protocol";

const CLICK_TOLERANCE_PIXELS = 5;
const GRAB_RADIUS_PIXELS = 16;

const TOOL_HINTS = {
  launch: "Click a point to start, then drag from it or click again to aim. Drag elsewhere to turn.",
  aiming: "Now click where the packet should head, or drag from the start. Esc cancels.",
  source: "Click a point to measure distances from it. Drag to turn.",
  target: "Now click a second point for the shortest path to it.",
  none: "Drag to turn, scroll to zoom.",
};

export interface GestureHost {
  getCloud(): CloudRenderer | null;
  /** Return the displayed run's start point, or null if it is occluded. */
  getVisibleStart(): Vector3Tuple | null;
  getTool(): StyleMessage["tool"];
  sendMessage(message: Outgoing): void;
  onChange(): void;
}

/** Distinguish launch gestures (a click, or a drag from the start point) from camera rotation. */
export class Gestures {
  aim: (Aim & { spot: SurfaceLocation | null }) | null = null;
  private press: { x: number; y: number; hasMoved: boolean; isOnStart: boolean } | null = null;

  /** `surface` must be an ancestor of the camera controls' element, so that it captures events first. */
  constructor(private readonly surface: HTMLElement, private readonly projector: Projector, private readonly host: GestureHost) {
    surface.addEventListener("pointerdown", (event) => this.handlePointerDown(event), { capture: true });
    surface.addEventListener("pointermove", (event) => this.handlePointerMove(event));
    surface.addEventListener("pointerup", (event) => this.handlePointerUp(event));
    surface.addEventListener("pointercancel", () => this.cancelGesture());
  }

  get hint(): string {
    return TOOL_HINTS[this.aim ? "aiming" : this.host.getTool()];
  }

  cancelGesture(): void {
    this.aim = this.press = null;
    this.host.onChange();
  }

  private handlePointerDown(event: PointerEvent): void {
    const cloud = this.host.getCloud();
    this.press = null;
    if (!cloud || event.button !== 0 || !event.isPrimary || this.host.getTool() === "none") return;
    const { x, y } = this.getPointerPosition(event);
    const start = this.findStartNear(x, y);
    this.press = { x, y, hasMoved: false, isOnStart: start !== null };
    if (start) {
      this.aim ??= { from: start, spot: null, to: null };
      event.stopPropagation();
      this.surface.setPointerCapture(event.pointerId);
    }
    this.host.sendMessage({ kind: "pressed" });
  }

  private handlePointerMove(event: PointerEvent): void {
    const { x, y } = this.getPointerPosition(event);
    const { press, aim } = this;
    if (press && Math.hypot(x - press.x, y - press.y) > CLICK_TOLERANCE_PIXELS) press.hasMoved = true;
    this.surface.style.cursor = this.findStartNear(x, y) ? "grab" : this.host.getTool() === "none" ? "" : "crosshair";
    if (aim) {
      aim.to = press?.hasMoved && !press.isOnStart ? null : { x, y };
      this.host.onChange();
    }
  }

  private handlePointerUp(event: PointerEvent): void {
    const { press, aim } = this;
    const cloud = this.host.getCloud();
    const { x, y } = this.getPointerPosition(event);
    this.press = null;
    if (!press || !cloud || (press.hasMoved && !press.isOnStart)) return;
    const picked = press.isOnStart || aim ? null : cloud.pick(this.projector, x, y);
    if (this.host.getTool() !== "launch") {
      if (picked !== null) this.host.sendMessage({ kind: "click", cloud: cloud.data.id, spot: picked.spot, aim: null });
    } else if (!aim) {
      if (picked !== null) this.aim = { from: picked.position, spot: picked.spot, to: null };
    } else if (!this.findStartNear(x, y)) {
      this.host.sendMessage({ kind: "click", cloud: cloud.data.id, spot: aim.spot, aim: this.projector.computeAim(aim.from, x, y) });
      this.aim = null;
    }
    this.host.onChange();
  }

  private findStartNear(x: number, y: number): Vector3Tuple | null {
    const start = this.host.getTool() === "launch" ? (this.aim?.from ?? this.host.getVisibleStart()) : null;
    if (!start) return null;
    const pixel = this.projector.project(start);
    return Math.hypot(pixel.x - x, pixel.y - y) <= GRAB_RADIUS_PIXELS ? start : null;
  }

  private getPointerPosition({ clientX, clientY }: PointerEvent): { x: number; y: number } {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}
