const MAX_SAMPLE_COUNT = 600;

/** Timings in milliseconds, for benchmarks to read from `window.halfwave.meter`. */
export class PerformanceMeter {
  /** From each mouse release to the arrival of the first new frame after it. */
  readonly latencies: number[] = [];
  /** From each mouse release to the first frame after it in which the new wave has moved. */
  readonly motionLatencies: number[] = [];
  /** Script time of the latest frames drawn. */
  readonly frames: number[] = [];
  private releaseTime: number | null = null;
  private pendingMotionStartTime: number | null = null;

  released(): void {
    this.releaseTime = performance.now();
  }

  arrived(): void {
    if (this.releaseTime !== null) appendSample(this.latencies, performance.now() - this.releaseTime);
    this.pendingMotionStartTime = this.releaseTime ?? this.pendingMotionStartTime;
    this.releaseTime = null;
  }

  recordMotion(): void {
    if (this.pendingMotionStartTime !== null) appendSample(this.motionLatencies, performance.now() - this.pendingMotionStartTime);
    this.pendingMotionStartTime = null;
  }

  recordFrameTime(milliseconds: number): void {
    appendSample(this.frames, milliseconds);
  }
}

function appendSample(values: number[], value: number): void {
  if (values.push(value) > MAX_SAMPLE_COUNT) values.shift();
}
