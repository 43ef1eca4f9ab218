import * as THREE from "three";
import { TrackballControls } from "three/addons/controls/TrackballControls.js";
import type { CameraPose, Vector3Tuple } from "./protocol";

const FIELD_OF_VIEW_DEGREES = 26;

/** A trackball camera, since a cloud has no preferred up axis. */
export class Camera extends THREE.PerspectiveCamera {
  private readonly controls: TrackballControls;

  constructor(canvas: HTMLElement, private readonly onChange: () => void) {
    super(FIELD_OF_VIEW_DEGREES, 1, 0.05, 60);
    this.position.set(0, -5, 0);
    this.up.set(0, 0, 1);
    this.controls = new TrackballControls(this, canvas);
    Object.assign(this.controls, { staticMoving: true, rotateSpeed: 2.6, zoomSpeed: 2, panSpeed: 0.5, keys: [] });
    Object.assign(this.controls, { minDistance: 0.2, maxDistance: 30 });
    this.controls.addEventListener("change", onChange);
    // The page may have scrolled or been laid out again since the controls measured it.
    canvas.addEventListener("pointerdown", () => this.controls.handleResize(), { capture: true });
    for (const name of ["pointermove", "pointerup", "wheel"]) {
      canvas.addEventListener(name, () => requestAnimationFrame(() => this.controls.update()), { passive: true });
    }
    this.controls.addEventListener("end", () => this.controls.update());
  }

  get pose(): CameraPose {
    const roundVector = (vector: THREE.Vector3) => vector.toArray().map((value) => Number(value.toFixed(3))) as Vector3Tuple;
    return { position: roundVector(this.position), target: roundVector(this.controls.target), up: roundVector(this.up) };
  }

  set pose({ position, target, up }: CameraPose) {
    this.position.set(...position);
    this.up.set(...up);
    this.controls.target.set(...target);
    this.controls.update();
    this.onChange();
  }

  setViewportSize(width: number, height: number): void {
    this.aspect = width / height;
    this.zoom = Math.min(this.aspect, 1);
    this.updateProjectionMatrix();
    this.onChange();
  }

  dispose(): void {
    this.controls.dispose();
  }
}
