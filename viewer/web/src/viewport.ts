import * as THREE from "three";
import { Camera } from "./camera";
import { Capture } from "./capture";
import { Clock } from "./clock";
import type { CloudRenderer } from "./cloud-renderer";
import { createFromMarkup, isOffline, findByClass } from "./dom";
import { Gestures } from "./gestures";
import { createLegend } from "./legend";
import { MeshRenderer } from "./mesh-renderer";
import { type Aim, Overlay } from "./overlay";
import { PerformanceMeter } from "./performance-meter";
import { PointRenderer } from "./point-renderer";
import { Projector } from "./projector";
import type { CaptureMessage, Incoming, StyleMessage, Outgoing, ViewState, StatusMessage } from "./protocol";
import { applyTheme, themes } from "./theme";
import css from "./viewport.css";
import markup from "./viewport.html";
import { WaveAnimation } from "./wave-animation";

// Colours are blended and displayed without colour space conversion.
THREE.ColorManagement.enabled = false;

const MAX_PIXEL_RATIO = 2;

const GRAPHICS_WARNINGS = {
  noWebGl: "This browser gives the page no WebGL 2, so the cloud cannot be drawn: turn on its graphics acceleration, or use another.",
  contextLost: "The browser has taken the graphics away from this page. Reload it if the cloud does not come back.",
  noFloatBuffer: "This device's graphics have no float colour buffer, so surfaces are drawn as dots.",
};

/** The 3-D view, which owns the clock and the camera. An exported page drives it from a recording. */
export class Viewport {
  readonly element = createFromMarkup(markup, css);
  readonly clock = new Clock(findByClass(this.element, "bar"), () => this.handleViewChange());
  readonly meter = new PerformanceMeter();
  readonly camera = new Camera(findByClass(this.element, "solid"), () => this.handleCameraChange());
  readonly lens = new Projector(this.camera);
  readonly gestures: Gestures;
  cloud: CloudRenderer | null = null;
  film: WaveAnimation | null = null;

  /** Received state that awaits its frames. The previous animation stays displayed until then. */
  private pending: { cloud?: CloudRenderer; film?: WaveAnimation; move?: Partial<ViewState> } = {};
  private style: StyleMessage = { kind: "look", theme: "dark", colouring: "density", presentation: false, tool: "none" };
  private status: StatusMessage = { kind: "status", activity: "", fraction: null, notice: "" };
  private readonly sketch = new Overlay(findByClass(this.element, "sketch"), this.lens);
  private readonly renderer = this.createRenderer();
  private readonly resizeObserver = new ResizeObserver(() => this.resizeCanvases());
  private stale = { solid: true, sketch: true };
  private animationFrameId = 0;
  private lastFrameTime: number | null = null;
  private lastFrameRequest = "";
  private legendTitle: string | null = null;
  /** A capture that waits for the wave's frames. */
  private pendingCapture: CaptureMessage | null = null;
  /** Messages deferred during a capture because they would change the image. */
  private deferredMessages: Incoming[] | null = null;

  constructor(private readonly send: (message: Outgoing) => void) {
    const picture = findByClass(this.element, "picture");
    this.gestures = new Gestures(picture, this.lens, {
      getCloud: () => this.cloud,
      getVisibleStart: () => {
        const start = this.film?.header.marks[0];
        return start && !this.sketch.see(this.cloud!, start)[0].hidden ? start : null;
      },
      getTool: () => (isOffline() ? "none" : this.style.tool),
      sendMessage: (message) => {
        if (message.kind !== "pressed") this.meter.released();
        send(message);
      },
      onChange: () => this.redraw({ solid: false }),
    });
    findByClass(this.element, "notice").onclick = () => send({ kind: "dismiss" });
    this.resizeObserver.observe(picture);
    this.applyStyle();
  }

  /** Whether the latest animation is displayed and fully loaded. */
  get settled(): boolean {
    return !this.pending.film && this.film?.loadedFraction === 1 && !this.status.activity;
  }

  /** The time and camera pose, including any pending change. */
  get pose(): ViewState {
    return { time: this.clock.time, playing: this.clock.playing, camera: this.camera.pose, ...this.pending.move };
  }

  receiveMessage(message: Incoming): void {
    if (this.deferredMessages && message.kind !== "status") return void this.deferredMessages.push(message);
    const { pending } = this;
    switch (message.kind) {
      case "cloud":
        pending.cloud?.dispose();
        this.pending = {
          cloud: message.form === "mesh" ? new MeshRenderer(message) : new PointRenderer(message, this.canBlendFloats),
          move: pending.move,
        };
        break;
      case "film":
        pending.film = new WaveAnimation(message, (pending.cloud ?? this.cloud)!.carrierCount, pending.film ?? this.film);
        pending.move = { ...pending.move, ...message.move };
        break;
      case "frames":
        (pending.film ?? this.film)?.addFrames(message);
        break;
      case "errors":
        (pending.film ?? this.film)?.addErrors(message);
        this.clock.updateControls();
        break;
      case "look":
        if (message.tool !== this.style.tool) this.gestures.aim = null;
        this.style = message;
        this.applyStyle();
        break;
      case "status":
        this.status = message;
        break;
      case "capture":
        this.pendingCapture = message;
        break;
      case "where":
        return this.send({ kind: "pose", pose: this.pose });
    }
    this.commitPending();
    this.updateStatus();
    const isComplete = !this.pending.film && this.film?.loadedFraction === 1 && !this.film.header.preview;
    if (this.pendingCapture && isComplete) void this.captureFrames(this.pendingCapture);
  }

  /** Handle Space (play or pause), arrows (step), Home (rewind) and Escape (cancel aim). Return whether `key` was handled. */
  handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const stride = shiftKey ? 10 : 1;
    const action = {
      " ": () => this.clock.set({ playing: !this.clock.playing }),
      ArrowLeft: () => this.clock.stepFrames(-stride),
      ArrowRight: () => this.clock.stepFrames(stride),
      Home: () => this.clock.set({ time: 0 }),
      Escape: () => this.gestures.cancelGesture(),
    }[key];
    action?.();
    return action !== undefined;
  }

  dispose(): void {
    cancelAnimationFrame(this.animationFrameId);
    this.resizeObserver.disconnect();
    this.camera.dispose();
    this.cloud?.dispose();
    this.renderer?.dispose();
  }

  /** Whether float colour buffers, which splat blending requires, are supported. */
  private get canBlendFloats(): boolean {
    return ["float", "half_float"].some((kind) => this.renderer?.extensions.has(`EXT_color_buffer_${kind}`));
  }

  private createRenderer(): THREE.WebGLRenderer | null {
    const canvas = findByClass<HTMLCanvasElement>(this.element, "solid");
    const context = canvas.getContext("webgl2", { antialias: false });
    canvas.addEventListener("webglcontextlost", () => this.updateStatus());
    canvas.addEventListener("webglcontextrestored", () => (this.updateStatus(), this.redraw()));
    return context && new THREE.WebGLRenderer({ canvas, context, alpha: true });
  }

  private commitPending(): void {
    const { cloud, film, move = {} } = this.pending;
    if (film?.getFramePair(this.pose.time)) {
      this.pending = {};
      if (cloud) {
        this.cloud?.dispose();
        this.cloud = cloud;
        this.gestures.aim = null;
      }
      if (move.camera) this.camera.pose = move.camera;
      this.clock.setAnimation((this.film = film), move);
      this.sketch.invalidateCache({ surface: Boolean(cloud) });
      this.meter.arrived();
      this.applyStyle();
    }
    if (!this.clock.playing) this.redraw();
  }

  /** Update the status elements, and request the frame at the current time if it is missing. */
  private updateStatus(): void {
    const film = this.pending.film ?? this.film;
    const isLoading = film && film.loadedFraction < 1;
    const { fraction, notice } = this.status;
    // While a preview's frames load, report their progress instead of the tracing activity.
    const activity = isLoading && film.header.preview ? "" : this.status.activity;
    const { time } = this.pose;
    const frameRequest = isLoading && !film.getFramePair(time) ? `${film.header.frames} ${Math.floor(film.getFramePosition(time))}` : "";
    if (frameRequest && frameRequest !== this.lastFrameRequest) this.send({ kind: "want", time });
    this.lastFrameRequest = frameRequest;

    const isContextLost = this.renderer?.getContext().isContextLost();
    const canDrawSurface = this.canBlendFloats || this.cloud instanceof MeshRenderer;
    const graphicsWarning = !this.renderer ? GRAPHICS_WARNINGS.noWebGl
      : isContextLost ? GRAPHICS_WARNINGS.contextLost
      : canDrawSurface ? "" : GRAPHICS_WARNINGS.noFloatBuffer;
    const progress = activity ? fraction : film?.loadedFraction;
    findByClass(this.element, "trouble").textContent = graphicsWarning;
    findByClass(this.element, "notice").textContent = notice;
    findByClass(this.element, "activity").textContent = activity || (isLoading ? "Computing the frames" : "");
    findByClass(this.element, "progress").style.setProperty("--done", `${100 * (progress ?? 1)}%`);
    this.element.classList.toggle("busy", Boolean(activity || isLoading));
  }

  /** Draw and send `frameCount` images. Playback is suspended meanwhile, and `clock.time` is unchanged. */
  private async captureFrames({ frameCount, maxSize }: CaptureMessage): Promise<void> {
    const [cloud, film, startTime] = [this.cloud!, this.film!, this.clock.time];
    const deferredMessages: Incoming[] = (this.deferredMessages = []);
    this.pendingCapture = null;
    this.element.inert = true;
    try {
      const capture = new Capture(this.element, MAX_PIXEL_RATIO, maxSize);
      await capture.loadOverlay();
      this.resizeCanvases(Math.max(capture.scale, 1));
      for (let index = 0; index < frameCount; index++) {
        if (!this.renderer || this.renderer.getContext().isContextLost()) throw new Error("There is no WebGL context.");
        const time = frameCount === 1 ? startTime : (index / (frameCount - 1)) * film.header.duration;
        this.clock.updateControls(time);
        this.drawOverlay(cloud, film, time, null);
        this.drawCloud(cloud, film, time, this.renderer);
        this.send({ kind: "image", content: await capture.encodeFrame() });
      }
    } catch (error) {
      console.warn(error);
      this.send({ kind: "captureFailed" });
    }
    this.element.inert = false;
    this.deferredMessages = null;
    this.clock.updateControls();
    this.resizeCanvases();
    for (const message of deferredMessages) this.receiveMessage(message);
  }

  private applyStyle(): void {
    applyTheme(this.element, this.style.theme, this.style.presentation);
    if (this.film) {
      const { header } = this.film;
      const style: StyleMessage = header.hasPhase ? this.style : { ...this.style, colouring: "density" };
      this.cloud?.applyStyle(style, header);
      // A preview keeps the previous legend if the title is equal, since its trails are pending.
      if (!header.preview || this.film.isAwaitingWave || header.title !== this.legendTitle)
        findByClass(this.element, "legend").replaceChildren(...createLegend(header, style));
      this.legendTitle = header.title;
      findByClass(this.element, "warning").textContent = header.warning;
      findByClass(this.element, "caption").textContent = header.caption;
    }
    this.redraw();
  }

  private resizeCanvases(pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO)): void {
    const { clientWidth: width, clientHeight: height } = findByClass(this.element, "picture");
    if (!width || !height) return;
    this.renderer?.setDrawingBufferSize(width, height, pixelRatio);
    Object.assign(findByClass(this.element, "sketch"), { width: width * pixelRatio, height: height * pixelRatio });
    Object.assign(this.lens, { width, height });
    this.camera.setViewportSize(width, height);
  }

  private handleCameraChange(): void {
    this.lens.updateMatrix();
    this.sketch.invalidateCache({ surface: true });
    this.handleViewChange();
  }

  /** Handle a camera move, seek or pause, and dispatch the event that updates the URL. */
  private handleViewChange(): void {
    this.element.dispatchEvent(new Event("posed", { bubbles: true, composed: true }));
    if (this.film && (this.pending.film || this.film.loadedFraction < 1)) queueMicrotask(() => (this.commitPending(), this.updateStatus()));
    this.redraw();
  }

  private redraw({ solid = true } = {}): void {
    this.stale = { solid: this.stale.solid || solid, sketch: true };
    this.animationFrameId ||= requestAnimationFrame((now) => this.renderFrame(now));
  }

  /** Runs only while playing, or once after a change. */
  private renderFrame(now: number): void {
    if (this.deferredMessages) {
      // The capture ends with a redraw.
      this.animationFrameId = 0;
      this.lastFrameTime = null;
      return;
    }
    const startTime = performance.now();
    const seconds = Math.min((now - (this.lastFrameTime ?? now)) / 1000, 0.25);
    if (!this.pending.film && this.clock.advance(seconds)) {
      this.stale = { solid: true, sketch: true };
      if (seconds) this.meter.recordMotion();
    }
    this.lastFrameTime = this.clock.playing ? now : null;
    this.animationFrameId = this.clock.playing ? requestAnimationFrame((timestamp) => this.renderFrame(timestamp)) : 0;

    const { cloud, film, stale } = this;
    const { time } = this.clock;
    if (!cloud || !film || !stale.sketch) return;
    this.stale = { solid: false, sketch: false };
    this.drawOverlay(cloud, film, time, this.gestures.aim);
    const hint = findByClass(this.element, "hint");
    if (hint.textContent !== this.gestures.hint) hint.textContent = this.gestures.hint;
    if (!stale.solid || !this.renderer) return;
    this.drawCloud(cloud, film, time, this.renderer);
    this.meter.recordFrameTime(performance.now() - startTime);
  }

  private drawOverlay(cloud: CloudRenderer, film: WaveAnimation, time: number, aim: Aim | null): void {
    const { theme, presentation } = this.style;
    this.sketch.drawFrame(cloud, film.header, film.getFramePosition(time), aim, themes[theme], presentation ? 1.4 : 1);
  }

  private drawCloud(cloud: CloudRenderer, film: WaveAnimation, time: number, renderer: THREE.WebGLRenderer): void {
    const framePair = film.getFramePair(time);
    if (framePair) cloud.setFrames(framePair, time / film.header.duration);
    cloud.drawLayers(renderer, this.camera);
  }
}
