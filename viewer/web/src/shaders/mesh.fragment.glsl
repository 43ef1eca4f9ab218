// Shade a mesh fragment or, with OCCLUDED_LAYER, the wave on an occluded face.
uniform float maxBrightness;

centroid varying vec3 viewPosition, smoothNormal, psi;
centroid varying vec4 baseColour;
centroid varying float value;

// Interpolating Re and Im underestimates a travelling wave's amplitude by less than this ratio. More indicates a node.
const float MAX_BLEND_LOSS = 1.35;

void main() {
  vec4 waveColour = computeWaveColour(min(min(psi.z, MAX_BLEND_LOSS * length(psi.xy)), 1.0), atan(psi.y, psi.x + 1e-6));
#ifdef OCCLUDED_LAYER
  gl_FragColor = vec4(waveColour.rgb, 0.42 * waveColour.a);
#else
  vec3 toEye = normalize(-viewPosition), normal = normalize(gl_FrontFacing ? smoothNormal : -smoothNormal);
  // Uncoloured faces allow a higher peak brightness than field or wave colours, which would saturate.
  float peakBrightness = mix(maxBrightness, 1.04, max(baseColour.a, smoothstep(0.0, 0.3, waveColour.a)));
  float light = mix(minBrightness, peakBrightness, computeDiffuse(normal, toEye));
  light = mix(light, 1.0, 0.6 * waveColour.a);
  float slope = length(vec2(dFdx(value), dFdy(value)));
  if (contourInterval > 0.0 && baseColour.a > 0.999) light *= computeContourShade(value, slope);
  gl_FragColor = vec4(mix(baseColour.rgb, waveColour.rgb, computeCoverage(waveColour.a)) * light + computeSpecular(normal, toEye), 1.0);
#endif
}
