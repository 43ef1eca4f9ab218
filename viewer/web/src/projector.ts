import * as THREE from "three";
import type { AimVectors, Vector3Tuple } from "./protocol";

export type Pixel = { x: number; y: number; depth: number };

/** Convert between world coordinates and screen pixels. */
export class Projector {
  width = 1;
  height = 1;
  private readonly matrix = new THREE.Matrix4();

  constructor(private readonly camera: THREE.PerspectiveCamera) {}

  updateMatrix(): void {
    this.camera.updateMatrixWorld();
    this.matrix.multiplyMatrices(this.camera.projectionMatrix, this.camera.matrixWorldInverse);
  }

  /** Project point `index` of the flat xyz array `points` into `pixel`, and return `pixel`. */
  project(points: ArrayLike<number>, index = 0, pixel: Pixel = { x: 0, y: 0, depth: 0 }): Pixel {
    const m = this.matrix.elements;
    const x = points[3 * index], y = points[3 * index + 1], z = points[3 * index + 2];
    pixel.depth = m[3] * x + m[7] * y + m[11] * z + m[15];
    pixel.x = 0.5 * this.width * (1 + (m[0] * x + m[4] * y + m[8] * z + m[12]) / pixel.depth);
    pixel.y = 0.5 * this.height * (1 - (m[1] * x + m[5] * y + m[9] * z + m[13]) / pixel.depth);
    return pixel;
  }

  get cameraPosition(): THREE.Vector3 {
    return this.camera.position;
  }

  /** Return the view ray through pixel (x, y). */
  getRay(x: number, y: number): THREE.Ray {
    return new THREE.Ray(this.cameraPosition.clone()).lookAt(this.unproject(x, y, 0));
  }

  /** Return the vector from `point` to pixel (x, y) at equal depth, and the view direction to `point`. */
  computeAim(point: Vector3Tuple, x: number, y: number): AimVectors {
    const from = new THREE.Vector3(...point);
    const depth = from.clone().project(this.camera).z;
    const to = this.unproject(x, y, depth);
    return { arrow: to.sub(from).toArray(), sight: from.sub(this.camera.position).normalize().toArray() };
  }

  get focalPixels(): number {
    return 0.5 * this.height * this.camera.projectionMatrix.elements[5];
  }

  private unproject(x: number, y: number, depth: number): THREE.Vector3 {
    return new THREE.Vector3((2 * x) / this.width - 1, 1 - (2 * y) / this.height, depth).unproject(this.camera);
  }
}
