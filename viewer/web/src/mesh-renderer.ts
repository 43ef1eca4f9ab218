import * as THREE from "three";
import { MeshBVH } from "three-mesh-bvh";
import { appendLayer, CloudRenderer, type OcclusionTest, type PickResult } from "./cloud-renderer";
import type { Projector } from "./projector";
import type { MeshMessage } from "./protocol";
import copyFragment from "./shaders/copy.fragment.glsl";
import fullscreenVertex from "./shaders/fullscreen.vertex.glsl";
import meshFragment from "./shaders/mesh.fragment.glsl";
import meshVertex from "./shaders/mesh.vertex.glsl";

const MSAA_SAMPLE_COUNT = 4; // per pixel, to antialias creases and silhouettes
const OCCLUSION_TOLERANCE = 0.01; // a face within this distance of a point does not occlude it

/** Render a triangle mesh. */
export class MeshRenderer extends CloudRenderer<MeshMessage> {
  private readonly geometry = new THREE.BufferGeometry();
  private readonly fieldAttribute: THREE.BufferAttribute;
  private readonly bvh: MeshBVH;

  constructor(data: MeshMessage) {
    super(data, new THREE.WebGLRenderTarget(1, 1, { samples: MSAA_SAMPLE_COUNT, resolveDepthBuffer: false }));
    this.fieldAttribute = new THREE.BufferAttribute(new Float32Array(data.positions.length / 3), 1);
    const { geometry } = this;
    geometry.setIndex(new THREE.BufferAttribute(new Uint32Array(data.faces), 1));
    geometry.attributes = {
      position: new THREE.BufferAttribute(new Float32Array(data.positions), 3),
      normal: new THREE.BufferAttribute(new Float32Array(data.normals), 3),
      carriers: new THREE.BufferAttribute(new Float32Array(data.carriers), 3),
      weights: new THREE.BufferAttribute(new Int8Array(data.weights), 3, true),
      level: this.fieldAttribute,
    };
    this.bvh = new MeshBVH(geometry);

    const addLayer = (options: THREE.ShaderMaterialParameters) => {
      const material = this.createMaterial(meshVertex, meshFragment, { side: THREE.DoubleSide, ...options });
      appendLayer(this.offscreenScene, new THREE.Mesh(geometry, material));
    };
    addLayer({});
    // The polygon offset prevents front faces from occluding themselves.
    const occludedOptions = { depthFunc: THREE.GreaterDepth, polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -4 };
    addLayer({ ...occludedOptions, defines: { OCCLUDED_LAYER: true }, transparent: true, depthWrite: false });
    const copyMaterial = new THREE.ShaderMaterial({
      vertexShader: fullscreenVertex,
      fragmentShader: copyFragment,
      uniforms: { image: { value: this.renderTarget.texture } },
      blending: THREE.NoBlending,
    });
    appendLayer(this.scene, new THREE.Mesh(new THREE.PlaneGeometry(2, 2), copyMaterial));
  }

  pick(projector: Projector, x: number, y: number): PickResult | null {
    const hit = this.bvh.raycastFirst(projector.getRay(x, y), THREE.DoubleSide);
    if (!hit?.face || !hit.barycoord) return null;
    const { a, b, c } = hit.face;
    return { spot: { points: [a, b, c], weights: hit.barycoord.toArray() }, position: hit.point.toArray() };
  }

  createOcclusionTest({ cameraPosition }: Projector): OcclusionTest {
    const ray = new THREE.Ray(cameraPosition.clone());
    return (points, index) => {
      const distance = ray.direction.fromArray(points, 3 * index).sub(ray.origin).length();
      ray.direction.normalize();
      return this.bvh.raycastFirst(ray, THREE.DoubleSide, 0, distance - OCCLUSION_TOLERANCE) !== null;
    };
  }

  protected setScalarField(field: Float32Array): void {
    this.fieldAttribute.set(field).needsUpdate = true;
  }
}
