import type { ErrorsMessage, AnimationMessage, FramesMessage } from "./protocol";

export type FramePair = { before: Int8Array; after: Int8Array; blend: number };

/** One run's frames, which arrive in chunks and in any order. */
export class WaveAnimation {
  private readonly frames: (Int8Array | undefined)[];
  private errors: Float32Array | null;

  /** Share the frames of `previous` if it has the same `header.frames` id. */
  constructor(readonly header: AnimationMessage, private readonly carrierCount: number, previous: WaveAnimation | null) {
    const zeroFrame = header.frames === null ? new Int8Array(2 * carrierCount) : undefined;
    const sharesFrames = !zeroFrame && previous?.header.frames === header.frames;
    this.frames = sharesFrames ? previous.frames : new Array(header.count).fill(zeroFrame);
    this.errors = sharesFrames ? previous.errors : null;
  }

  /** Whether this is a contour preview whose wavefront frames are pending. */
  get isAwaitingWave(): boolean {
    return this.header.preview && this.header.frames === null;
  }

  /** The fraction of frames received. */
  get loadedFraction(): number {
    return this.frames.filter(Boolean).length / this.frames.length;
  }

  addFrames({ id, first, values }: FramesMessage): void {
    const frameLength = 2 * this.carrierCount;
    for (let index = 0; id === this.header.frames && index * frameLength < values.length; index++) {
      // Bokeh's arrays ignore the bounds given to subarray().
      this.frames[first + index] = new Int8Array(values.buffer, values.byteOffset + index * frameLength, frameLength);
    }
  }

  addErrors({ id, values }: ErrorsMessage): void {
    if (id === this.header.frames) this.errors = values;
  }

  /** Return the wave's estimated relative error at `time`, or null before the errors arrive. */
  getError(time: number): number | null {
    return this.errors && this.errors[Math.round(this.getFramePosition(time))];
  }

  /** Return the fractional frame index at `time`. */
  getFramePosition(time: number): number {
    return Math.min(time / this.header.duration, 1) * (this.header.count - 1);
  }

  getFramePair(time: number): FramePair | null {
    const position = this.getFramePosition(time);
    const before = this.frames[Math.floor(position)];
    const after = this.frames[Math.ceil(position)];
    return before && after ? { before, after, blend: position % 1 } : null;
  }
}
