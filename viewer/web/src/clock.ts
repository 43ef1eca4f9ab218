import { findByClass } from "./dom";
import type { WaveAnimation } from "./wave-animation";

const LOOP_PAUSE_SECONDS = 0.8;
const LARGE_ERROR_THRESHOLD = 0.1;

/** The playback time and its controls. The state is client-side, so playback needs no server request. */
export class Clock {
  time = 0;
  playing = true;
  private animation: WaveAnimation | null = null;
  private pausedSeconds = 0;
  private isScrubbing = false;
  private readonly scrubber: HTMLInputElement;
  private readonly readout: HTMLElement;
  private readonly errorReadout: HTMLElement;
  private readonly playButton: HTMLElement;

  constructor(bar: HTMLElement, private readonly onChange: () => void) {
    this.scrubber = findByClass(bar, "scrubber");
    this.readout = findByClass(bar, "readout");
    this.errorReadout = findByClass(bar, "wave-error");
    this.playButton = findByClass(bar, "play");
    this.playButton.onclick = () => this.set({ playing: !this.playing });
    findByClass(bar, "back").onclick = () => this.stepFrames(-1);
    findByClass(bar, "forward").onclick = () => this.stepFrames(1);
    this.scrubber.oninput = () => this.set({ time: this.scrubber.valueAsNumber * this.duration });
    this.scrubber.onpointerdown = () => (this.isScrubbing = true);
    this.scrubber.onpointerup = this.scrubber.onpointercancel = () => (this.isScrubbing = false);
  }

  get duration(): number {
    return this.animation?.header.duration ?? 1;
  }

  setAnimation(animation: WaveAnimation, { time = this.time, playing = this.playing }): void {
    this.animation = animation;
    this.set({ time: Math.min(time, this.duration), playing });
  }

  set({ time = this.time, playing = this.playing }): void {
    this.time = time;
    this.playing = playing;
    this.pausedSeconds = 0;
    this.playButton.ariaLabel = playing ? "Pause" : "Play";
    this.updateControls();
    this.onChange();
  }

  stepFrames(frameOffset: number): void {
    if (!this.animation) return;
    const lastIndex = this.animation.header.count - 1;
    const frameIndex = Math.max(0, Math.min(Math.round(this.animation.getFramePosition(this.time)) + frameOffset, lastIndex));
    this.set({ time: (frameIndex / lastIndex) * this.duration, playing: false });
  }

  /** Advance by `seconds` of wall time unless the required frames are missing. Return whether the time advanced. */
  advance(seconds: number): boolean {
    if (!this.animation || !this.playing || this.isScrubbing || this.animation.isAwaitingWave) return false;
    let nextTime = Math.min(this.time + (seconds / this.animation.header.seconds) * this.duration, this.duration);
    if (this.time >= this.duration) {
      this.pausedSeconds += seconds;
      if (this.pausedSeconds < LOOP_PAUSE_SECONDS) return false;
      nextTime = this.pausedSeconds = 0;
    }
    if (!this.animation.getFramePair(nextTime)) return false;
    this.time = nextTime;
    if (nextTime === this.duration && !this.animation.header.loops) this.set({ playing: false });
    this.updateControls();
    return true;
  }

  updateControls(time = this.time): void {
    const fraction = time / this.duration;
    const frameInterval = this.duration / ((this.animation?.header.count ?? 101) - 1);
    const decimals = Math.max(0, Math.min(Math.ceil(0.3 - Math.log10(frameInterval)), 12));
    this.scrubber.valueAsNumber = fraction;
    this.scrubber.style.setProperty("--played", `${100 * fraction}%`);
    this.readout.textContent = `t = ${time.toFixed(decimals)}`;
    const error = this.animation?.getError(time) ?? null;
    this.errorReadout.textContent = error === null ? "" : `wave error ${(100 * error).toFixed(error < 0.0995 ? 1 : 0)}%`;
    this.errorReadout.classList.toggle("large", error !== null && error > LARGE_ERROR_THRESHOLD);
  }
}
