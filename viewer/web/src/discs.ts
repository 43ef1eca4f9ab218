// Picking and occlusion for point clouds, whose surface is approximated by discs.

import type { OcclusionTest } from "./cloud-renderer";
import type { Projector, Pixel } from "./projector";
import type { PointsMessage } from "./protocol";

const PICK_RADIUS_PIXELS = 12;
const GRID_SIZE = 96;

/** Return the index of the unoccluded point nearest to pixel (x, y), or null. */
export function findNearestVisiblePoint(
  projector: Projector,
  { positions, carriers, discs, form }: PointsMessage,
  x: number,
  y: number,
): number | null {
  const pixel = { x: 0, y: 0, depth: 0 };
  const candidates: (Pixel & { index: number; distance: number; radius: number })[] = [];
  let front = { depth: Infinity, radius: 0 };
  for (let index = 0; index < carriers.length; index++) {
    projector.project(positions, index, pixel);
    const radius = form === "surface" ? discs[4 * carriers[index] + 3] : 0;
    const radiusPixels = (radius * projector.focalPixels) / pixel.depth;
    const searchRadius = Math.max(radiusPixels, PICK_RADIUS_PIXELS);
    if (pixel.depth <= 0 || Math.abs(pixel.x - x) > searchRadius || Math.abs(pixel.y - y) > searchRadius) continue;
    const distance = Math.hypot(pixel.x - x, pixel.y - y);
    if (distance <= searchRadius) candidates.push({ ...pixel, index, distance, radius });
    if (distance <= (radius ? radiusPixels : PICK_RADIUS_PIXELS / 2) && pixel.depth < front.depth) front = { depth: pixel.depth, radius };
  }
  const visible = candidates.filter(({ depth }) => depth <= front.depth + Math.max(3 * front.radius, 0.05));
  return visible.length ? visible.reduce((best, next) => (next.distance < best.distance ? next : best)).index : null;
}

export function createDiscOcclusionTest(projector: Projector, { positions, discs, form }: PointsMessage): OcclusionTest {
  if (form !== "surface") return () => false;
  // Carriers are binned in a screen-space grid, so that a query tests only the discs in nearby cells.
  const discCount = discs.length / 4;
  const cellHeads = new Int32Array(GRID_SIZE * GRID_SIZE).fill(-1);
  const nextInCell = new Int32Array(discCount);
  const pixel = { x: 0, y: 0, depth: 0 };
  const getColumn = (x: number) => Math.floor((GRID_SIZE * x) / projector.width);
  const getRow = (y: number) => Math.floor((GRID_SIZE * y) / projector.height);
  const isInGrid = (cell: number) => cell >= 0 && cell < GRID_SIZE;
  let maxAngularRadius = 0;
  for (let index = 0; index < discCount; index++) {
    projector.project(positions, index, pixel);
    if (pixel.depth <= 0 || !isInGrid(getColumn(pixel.x)) || !isInGrid(getRow(pixel.y))) continue;
    const cell = GRID_SIZE * getRow(pixel.y) + getColumn(pixel.x);
    nextInCell[index] = cellHeads[cell];
    cellHeads[cell] = index;
    maxAngularRadius = Math.max(maxAngularRadius, discs[4 * index + 3] / pixel.depth);
  }
  const searchRadius = Math.min(0.7 * maxAngularRadius * projector.focalPixels, 60);
  return (points, pointIndex) => {
    const { x, y, depth } = projector.project(points, pointIndex);
    for (let j = getRow(y - searchRadius); j <= getRow(y + searchRadius); j++) {
      for (let i = getColumn(x - searchRadius); i <= getColumn(x + searchRadius); i++) {
        for (let index = isInGrid(i) && isInGrid(j) ? cellHeads[GRID_SIZE * j + i] : -1; index >= 0; index = nextInCell[index]) {
          projector.project(positions, index, pixel);
          const radius = discs[4 * index + 3];
          const isInFront = pixel.depth < depth - 3.5 * radius - 0.02;
          if (isInFront && Math.hypot(pixel.x - x, pixel.y - y) * pixel.depth < 0.7 * radius * projector.focalPixels) return true;
        }
      }
    }
    return false;
  };
}
