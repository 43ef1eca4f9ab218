import * as THREE from "three";
import { appendLayer, CloudRenderer, type OcclusionTest, type PickResult, TEXTURE_WIDTH } from "./cloud-renderer";
import { createDiscOcclusionTest, findNearestVisiblePoint } from "./discs";
import type { Projector } from "./projector";
import type { PointsMessage } from "./protocol";
import fullscreenVertex from "./shaders/fullscreen.vertex.glsl";
import pointsFragment from "./shaders/points.fragment.glsl";
import pointsVertex from "./shaders/points.vertex.glsl";
import surfaceFragment from "./shaders/surface.fragment.glsl";

// Halos are large, so a higher count only adds overdraw.
const MAX_HALO_COUNT = 20_000;
const ADDITIVE_BLENDING = {
  blending: THREE.CustomBlending,
  blendSrc: THREE.SrcAlphaFactor,
  blendSrcAlpha: THREE.OneFactor,
  blendDst: THREE.OneFactor,
};

/** Render a point cloud as dots and, for a surface, additively blended splats. */
export class PointRenderer extends CloudRenderer<PointsMessage> {
  private readonly fieldTexture: THREE.DataTexture;

  /** If `canBlendFloats` is false, a surface is drawn as dots, which need no float colour buffer. */
  constructor(data: PointsMessage, canBlendFloats = true) {
    super(data, new THREE.WebGLRenderTarget(1, 1, { type: THREE.HalfFloatType, depthTexture: new THREE.DepthTexture(1, 1) }));
    this.fieldTexture = createFloatTexture(new Float32Array(this.carrierCount), 1);
    const firstDotIndex = data.nearestDots.length;
    const pointCount = data.carriers.length - firstDotIndex;
    const positions = new Float32Array(data.positions);
    const form = data.form === "surface" && !canBlendFloats ? "volume" : data.form;
    const dotRadius = {
      surface: Math.min(0.09 * computeMedianRadius(data.discs) * Math.sqrt(this.carrierCount / pointCount), 0.008),
      curve: 0.008,
      volume: Math.min(0.55 / Math.sqrt(pointCount), 0.01),
    }[form];
    const uniforms = {
      discs: { value: createFloatTexture(data.discs, 4) },
      centres: { value: createFloatTexture(positions.subarray(0, 3 * this.carrierCount), 3) },
      neighbours: { value: createFloatTexture(data.neighbours, 1) },
      fieldTexture: { value: this.fieldTexture },
      dotRadius: { value: dotRadius },
      dotOpacity: { value: form === "volume" ? 0.4 : 0.85 },
    };

    const attributes = {
      position: new THREE.BufferAttribute(positions, 3),
      carrier: new THREE.BufferAttribute(new Float32Array(data.carriers), 1),
    };
    const defines = {
      NEIGHBOUR_COUNT: data.neighbours.length / this.carrierCount,
      IS_SURFACE: form === "surface",
      IS_CURVE: form === "curve",
    };
    const addLayer = (group: THREE.Object3D, layerName: string, count: number, options: THREE.ShaderMaterialParameters = {}) => {
      const geometry = Object.assign(new THREE.BufferGeometry(), { attributes, boundingSphere: new THREE.Sphere() });
      geometry.setDrawRange(layerName === "DOT_LAYER" ? firstDotIndex : 0, count);
      const material = this.createMaterial(pointsVertex, pointsFragment, {
        uniforms,
        defines: { ...defines, [layerName]: true },
        transparent: true,
        depthWrite: false,
        ...options,
      });
      appendLayer(group, new THREE.Points(geometry, material));
    };
    if (defines.IS_SURFACE) {
      addLayer(this.offscreenScene, "DEPTH_LAYER", this.carrierCount, { depthWrite: true, colorWrite: false });
      addLayer(this.offscreenScene, "SPLAT_LAYER", this.carrierCount, ADDITIVE_BLENDING);
      const surface = new THREE.ShaderMaterial({
        vertexShader: fullscreenVertex,
        fragmentShader: surfaceFragment,
        uniforms: { sums: { value: this.renderTarget.texture }, depths: { value: this.renderTarget.depthTexture } },
        transparent: true,
      });
      appendLayer(this.scene, new THREE.Mesh(new THREE.PlaneGeometry(2, 2), surface));
      addLayer(this.scene, "DOT_LAYER", pointCount);
      addLayer(this.scene, "OCCLUDED_LAYER", this.carrierCount, { depthFunc: THREE.GreaterDepth });
    } else {
      const haloCount = Math.min(this.carrierCount, MAX_HALO_COUNT);
      addLayer(this.scene, "HALO_LAYER", haloCount, { depthWrite: true, blending: THREE.NoBlending });
      addLayer(this.scene, "DOT_LAYER", pointCount);
    }
  }

  pick(projector: Projector, x: number, y: number): PickResult | null {
    const nearestIndex = findNearestVisiblePoint(projector, this.data, x, y);
    if (nearestIndex === null) return null;
    const { positions, nearestDots } = this.data;
    const pointIndex = nearestDots[nearestIndex] ?? nearestIndex;
    return {
      spot: { points: [pointIndex], weights: [1] },
      position: [positions[3 * pointIndex], positions[3 * pointIndex + 1], positions[3 * pointIndex + 2]],
    };
  }

  createOcclusionTest(projector: Projector): OcclusionTest {
    return createDiscOcclusionTest(projector, this.data);
  }

  protected setScalarField(field: Float32Array): void {
    this.uploadTexture(this.fieldTexture, field);
  }
}

/** Return a texture of `values` with `channelCount` channels per texel. */
function createFloatTexture(values: ArrayLike<number>, channelCount: 1 | 3 | 4): THREE.DataTexture {
  const rowCount = Math.ceil(values.length / channelCount / TEXTURE_WIDTH);
  const padded = new Float32Array(channelCount * TEXTURE_WIDTH * rowCount);
  padded.set(values);
  const format = { 1: THREE.RedFormat, 3: THREE.RGBFormat, 4: THREE.RGBAFormat }[channelCount];
  const texture = new THREE.DataTexture(padded, TEXTURE_WIDTH, rowCount, format, THREE.FloatType);
  return Object.assign(texture, { internalFormat: channelCount === 3 ? "RGB32F" : null, needsUpdate: true });
}

function computeMedianRadius(discs: Float32Array): number {
  const radii = Float32Array.from({ length: discs.length / 4 }, (_, index) => discs[4 * index + 3]);
  return radii.sort()[radii.length >> 1];
}
