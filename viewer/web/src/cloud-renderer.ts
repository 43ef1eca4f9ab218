import * as THREE from "three";
import type { Projector } from "./projector";
import type { CloudMessage, AnimationMessage, StyleMessage, SurfaceLocation, Vector3Tuple } from "./protocol";
import shadingSource from "./shaders/shading.glsl";
import waveSamplingSource from "./shaders/wave-sampling.glsl";
import { themes } from "./theme";
import type { FramePair } from "./wave-animation";

export const TEXTURE_WIDTH = 1024;
const COLOURINGS = ["density", "real", "phase"];
// A halo's radius is at most half a packet's width, so that it barely widens the packet.
const HALO_PHASE_RADIANS = 3, MIN_HALO_RADIUS = 0.025, MAX_HALO_RADIUS = 0.085;

/** Return whether the surface occludes point `index` of the flat xyz array `points`. */
export type OcclusionTest = (points: ArrayLike<number>, index: number) => boolean;
export type PickResult = { spot: SurfaceLocation; position: Vector3Tuple };
type Layer = THREE.Object3D & { geometry: THREE.BufferGeometry; material: THREE.Material };

/** Base class that renders a cloud and its wave in layers. Only two small textures change between frames. */
export abstract class CloudRenderer<Data extends CloudMessage = CloudMessage> {
  readonly carrierCount: number;
  protected readonly uniforms;
  /** Rendered to `renderTarget`, which the first layer of `scene` composites. */
  protected readonly offscreenScene = new THREE.Scene();
  protected readonly scene = new THREE.Scene();
  private readonly uploadedValues = new Map<THREE.DataTexture, ArrayLike<number>>();
  private readonly materials: THREE.ShaderMaterial[] = [];

  constructor(readonly data: Data, protected readonly renderTarget: THREE.WebGLRenderTarget) {
    this.carrierCount = data.carrierCount;
    const rowCount = Math.ceil(this.carrierCount / TEXTURE_WIDTH);
    const createWaveTexture = () => {
      const texture = new THREE.DataTexture(
        new Int8Array(2 * TEXTURE_WIDTH * rowCount),
        TEXTURE_WIDTH,
        rowCount,
        THREE.RGFormat,
        THREE.ByteType,
      );
      return Object.assign(texture, { internalFormat: "RG8_SNORM", needsUpdate: true });
    };
    this.uniforms = {
      previousFrame: { value: createWaveTexture() },
      nextFrame: { value: createWaveTexture() },
      waveColourMap: { value: new THREE.CanvasTexture(document.createElement("canvas")) },
      fieldColourMap: { value: new THREE.CanvasTexture(document.createElement("canvas")) },
      surfaceColour: { value: new THREE.Color() },
      dotColour: { value: new THREE.Color() },
      minDotPixels: { value: 2 },
      blend: { value: 0 },
      focalPixels: { value: 1 },
      centreDepth: { value: 1 },
      minBrightness: { value: 0 },
      maxBrightness: { value: 1 },
      colouring: { value: 0 },
      hasField: { value: false },
      contourInterval: { value: 0 },
      haloRadius: { value: MAX_HALO_RADIUS },
      playedFraction: { value: 0 },
    };
  }

  /** Return the visible surface location at pixel (x, y), or null. */
  abstract pick(projector: Projector, x: number, y: number): PickResult | null;

  /** Return an occlusion test that is valid until the camera moves. */
  abstract createOcclusionTest(projector: Projector): OcclusionTest;

  protected abstract setScalarField(field: Float32Array): void;

  applyStyle(look: StyleMessage, { paint, wavenumber }: AnimationMessage): void {
    const theme = themes[look.theme];
    const { uniforms } = this;
    uniforms.surfaceColour.value.set(theme.colours.body);
    uniforms.dotColour.value.set(theme.colours.dots);
    uniforms.minBrightness.value = look.theme === "dark" ? 0.46 : 0.66;
    uniforms.maxBrightness.value = theme.highlight;
    uniforms.colouring.value = COLOURINGS.indexOf(look.colouring);
    fillColourMap(uniforms.waveColourMap.value, theme[look.colouring], false);
    uniforms.haloRadius.value = THREE.MathUtils.clamp(HALO_PHASE_RADIANS / wavenumber, MIN_HALO_RADIUS, MAX_HALO_RADIUS);
    uniforms.hasField.value = Boolean(paint?.field);
    uniforms.contourInterval.value = paint?.contour ?? 0;
    if (paint?.field) {
      fillColourMap(uniforms.fieldColourMap.value, theme[paint.palette], paint.palette === "categories");
      this.setScalarField(paint.field);
    }
  }

  /** Upload the two frames to interpolate. `playedFraction` is time / duration. */
  setFrames({ before, after, blend }: FramePair, playedFraction: number): void {
    this.uploadTexture(this.uniforms.previousFrame.value, before);
    this.uploadTexture(this.uniforms.nextFrame.value, after);
    this.uniforms.blend.value = blend;
    this.uniforms.playedFraction.value = playedFraction;
  }

  drawLayers(renderer: THREE.WebGLRenderer, camera: THREE.PerspectiveCamera): void {
    const { width, height } = renderer.domElement;
    this.uniforms.focalPixels.value = 0.5 * height * camera.projectionMatrix.elements[5];
    this.uniforms.centreDepth.value = -camera.matrixWorldInverse.elements[14];
    this.uniforms.minDotPixels.value = 2.6 * renderer.getPixelRatio();
    if (this.offscreenScene.children.length) {
      this.renderTarget.setSize(width, height);
      renderer.setRenderTarget(this.renderTarget);
      renderer.render(this.offscreenScene, camera);
      renderer.setRenderTarget(null);
    }
    renderer.render(this.scene, camera);
  }

  dispose(): void {
    this.renderTarget.dispose();
    for (const { geometry, material } of [...this.offscreenScene.children, ...this.scene.children] as Layer[]) {
      geometry.dispose();
      material.dispose();
    }
    for (const { uniforms } of this.materials) {
      for (const { value } of Object.values(uniforms)) if (value instanceof THREE.Texture) value.dispose();
    }
  }

  /** Create a material with the shared GLSL prepended and the shared uniforms merged into `parameters`. */
  protected createMaterial(vertexSource: string, fragmentSource: string, parameters: THREE.ShaderMaterialParameters): THREE.ShaderMaterial {
    const material = new THREE.ShaderMaterial({
      ...parameters,
      vertexShader: shadingSource + waveSamplingSource + vertexSource,
      fragmentShader: shadingSource + fragmentSource,
      uniforms: { ...this.uniforms, ...parameters.uniforms },
      defines: { TEXTURE_WIDTH, ...parameters.defines },
    });
    this.materials.push(material);
    return material;
  }

  protected uploadTexture(texture: THREE.DataTexture, values: ArrayLike<number>): void {
    if (this.uploadedValues.get(texture) === values) return;
    this.uploadedValues.set(texture, values);
    (texture.image.data as Float32Array | Int8Array).set(values);
    texture.needsUpdate = true;
  }
}

export function appendLayer(group: THREE.Object3D, layer: THREE.Object3D): void {
  group.add(Object.assign(layer, { frustumCulled: false, renderOrder: group.children.length }));
}

function fillColourMap(texture: THREE.CanvasTexture<HTMLCanvasElement>, colours: string[], isDiscrete: boolean): void {
  const context = Object.assign(texture.image, { width: 256, height: 1 }).getContext("2d")!;
  const gradient = context.createLinearGradient(0, 0, 256, 0);
  colours.forEach((colour, index) => {
    const stops = isDiscrete ? [index / colours.length, (index + 1) / colours.length] : [index / (colours.length - 1)];
    for (const stop of stops) gradient.addColorStop(stop, colour);
  });
  context.fillStyle = gradient;
  context.fillRect(0, 0, 256, 1);
  Object.assign(texture, { generateMipmaps: false, minFilter: THREE.LinearFilter, needsUpdate: true });
}
