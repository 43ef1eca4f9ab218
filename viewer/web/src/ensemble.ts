import type { OcclusionTest } from "./cloud-renderer";
import type { Projector } from "./projector";
import type { ParticleEnsemble } from "./protocol";
import type { Theme } from "./theme";

// Markers scale with the view, so that they do not cover the wave in a small viewport.
const MARKER_RADIUS = { worldUnits: 0.0068, minPixels: 1.2, maxPixels: 2.8 };
const OUTLINE_RADIUS_RATIO = 1.4;
const TAIL_OPACITY = 0.55;
const OCCLUDED_OPACITY = 0.25;

/** Draw a marker and a tail per particle. All outlines are drawn first, so that they do not cover dense clusters. */
export function drawEnsemble(
  context: CanvasRenderingContext2D,
  projector: Projector,
  isOccluded: OcclusionTest,
  ensemble: ParticleEnsemble,
  framePosition: number,
  { colours }: Theme,
): void {
  const { points, tail } = ensemble;
  const radius = Math.min(
    Math.max((MARKER_RADIUS.worldUnits * projector.focalPixels) / projector.cameraPosition.length(), MARKER_RADIUS.minPixels),
    MARKER_RADIUS.maxPixels,
  );
  const frameLength = 3 * ensemble.count;
  const [headPoints, tailPoints] = [framePosition, Math.max(framePosition - tail, 0)].map((position) =>
    interpolateFrame(points, frameLength, position),
  );
  const [occluded, tails, outlines, markers] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
  const addDisc = (shape: Path2D, x: number, y: number, discRadius: number) => {
    shape.moveTo(x + discRadius, y);
    shape.arc(x, y, discRadius, 0, 2 * Math.PI);
  };
  for (let index = 0; index < frameLength / 3; index++) {
    const { x, y, depth } = projector.project(headPoints, index);
    if (!(depth > 0)) continue; // The particle is behind the camera, or has left the cloud (NaN).
    if (isOccluded(headPoints, index)) {
      addDisc(occluded, x, y, radius);
      continue;
    }
    const end = projector.project(tailPoints, index);
    tails.moveTo(x, y);
    if (end.depth > 0) tails.lineTo(end.x, end.y);
    addDisc(outlines, x, y, OUTLINE_RADIUS_RATIO * radius);
    addDisc(markers, x, y, radius);
  }
  Object.assign(context, { globalAlpha: OCCLUDED_OPACITY, fillStyle: colours.particle }).fill(occluded);
  Object.assign(context, { globalAlpha: TAIL_OPACITY, strokeStyle: colours.particle, lineWidth: radius, lineCap: "round" }).stroke(tails);
  Object.assign(context, { globalAlpha: 1, fillStyle: colours.page }).fill(outlines);
  Object.assign(context, { fillStyle: colours.particle }).fill(markers);
}

/** Return the `frameLength` coordinates linearly interpolated at `framePosition`. */
function interpolateFrame(points: Float32Array, frameLength: number, framePosition: number): Float32Array {
  const [from, to, blend] = [frameLength * Math.floor(framePosition), frameLength * Math.ceil(framePosition), framePosition % 1];
  return new Float32Array(frameLength).map((_, index) => points[from + index] + blend * (points[to + index] - points[from + index]));
}
