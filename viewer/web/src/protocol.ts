// Messages between Python and the viewport. The Python counterpart is halfwave_viewer/viewport/messages.py.
// All coordinates are normalized: the cloud is centred and fits the unit ball.

export type Vector3Tuple = [number, number, number];
export type CameraPose = { position: Vector3Tuple; target: Vector3Tuple; up: Vector3Tuple };
export type ViewState = { time: number; playing: boolean; camera: CameraPose };
export type TrailRole = "path" | "reference" | "particle" | "pinned";
/** `band` is the error band's half-width beyond the line at each point, or 0. */
export type Trail = { role: TrailRole; label: string; points: Float32Array; reliable: number; band: Float32Array };
/** `points` is frame-major, with NaN after a particle leaves the cloud. `tail` is the tail length in frames. */
export type ParticleEnsemble = { label: string; count: number; points: Float32Array; tail: number };
/** A weighted combination of cloud points: a single point, or the vertices of a face. */
export type SurfaceLocation = { points: number[]; weights: number[] };

/** The first `carrierCount` points are the carriers: the points at which the wave is sampled. */
type CloudFields = { kind: "cloud"; id: number; positions: Float32Array; carrierCount: number };

export type PointsMessage = CloudFields & {
  form: "curve" | "surface" | "volume";
  /** The index of each point's nearest carrier. */
  carriers: Uint32Array;
  /** Leading points may be interpolated between input rows and are not drawn as dots. This maps each to its nearest dot. */
  nearestDots: Uint32Array;
  /** Normal and radius of a disc on each carrier. Together the discs cover a surface. */
  discs: Float32Array;
  /** The same number of other carriers for each carrier, nearest first. Values are fitted to them across its disc. */
  neighbours: Uint32Array;
};

export type MeshMessage = CloudFields & {
  form: "mesh";
  faces: Uint32Array;
  normals: Float32Array;
  /** Three carrier indices per vertex, interpolated with `weights` / 127. */
  carriers: Uint32Array;
  weights: Int8Array;
};

export type CloudMessage = PointsMessage | MeshMessage;

export type ScalarFieldData = {
  /** For each carrier, or each point of a mesh, a value from 0 to 1, or a negative one for none. */
  field: Float32Array;
  palette: "sequential" | "real" | "categories";
  title: string;
  ticks: string[];
  /** The contour interval, or 0. Contours beyond the playback time are drawn faint. */
  contour: number;
};

export type AnimationMessage = {
  kind: "film";
  /** The id of its wave's frames, if it has a wave. */
  frames: number | null;
  /** False if the wavelength is too short to draw, in which case the frames hold only the amplitude. */
  hasPhase: boolean;
  /** The wavenumber of the displayed wave, or 0. */
  wavenumber: number;
  count: number;
  duration: number;
  /** The wall-clock duration of one playback. */
  seconds: number;
  title: string;
  warning: string;
  caption: string;
  /** True while trails are being traced or wavefront frames are being sent. */
  preview: boolean;
  loops: boolean;
  marks: Vector3Tuple[];
  trails: Trail[];
  /** The legend's name for the trails' bands, if any has one. */
  band: string;
  swarm: ParticleEnsemble | null;
  paint: ScalarFieldData | null;
  /** The time and camera pose to apply when the animation is displayed. */
  move: Partial<ViewState>;
};

/** Real and imaginary parts on each carrier, for consecutive frames from index `first`. */
export type FramesMessage = { kind: "frames"; id: number; first: number; values: Int8Array };

/** The wave's estimated relative error in each frame. */
export type ErrorsMessage = { kind: "errors"; id: number; values: Float32Array };

export type StyleMessage = {
  kind: "look";
  theme: "dark" | "light";
  colouring: "density" | "real" | "phase";
  presentation: boolean;
  tool: "launch" | "source" | "target" | "none";
};

export type StatusMessage = { kind: "status"; activity: string; fraction: number | null; notice: string };

/** A request for one image at the current time, or `frameCount` images evenly spaced from 0 to the duration. */
export type CaptureMessage = { kind: "capture"; frameCount: number; maxSize: number };

export type Incoming =
  | CloudMessage | AnimationMessage | FramesMessage | ErrorsMessage | StyleMessage | StatusMessage | CaptureMessage
  | { kind: "where" };

/** A vector parallel to the screen, and the view direction to its origin. */
export type AimVectors = { arrow: Vector3Tuple; sight: Vector3Tuple };

export type Outgoing =
  | { kind: "ready" | "pressed" | "dismiss" | "captureFailed" }
  /** One PNG of a capture, in the order of their times. */
  | { kind: "image"; content: ArrayBuffer }
  /** If `spot` is null, the current start point is reused. */
  | { kind: "click"; cloud: number; spot: SurfaceLocation | null; aim: AimVectors | null }
  | { kind: "want"; time: number }
  | { kind: "pose"; pose: ViewState };
