// DEPTH_LAYER occludes a surface's far side, SPLAT_LAYER shades its near side and DOT_LAYER draws the samples.
// OCCLUDED_LAYER draws the wave behind a surface, and HALO_LAYER draws it on curves and in volumes.
uniform highp sampler2D discs, centres, neighbours, fieldTexture;
uniform vec3 dotColour;
uniform float focalPixels, dotRadius, minDotPixels, centreDepth, dotOpacity, haloRadius;
attribute float carrier;

flat varying vec4 colour;
flat varying vec2 tilt;

const vec3 CULLED_POSITION = vec3(0.0, 0.0, 1.0); // behind the camera, so the point is clipped
const float FIELD_DOT_SCALE = 1.4;

#ifdef SPLAT_LAYER
flat varying vec4 logAmplitude, phase, level;
flat varying float maxAmplitude, radiusPixels, specular;

const float MIN_AMPLITUDE = 0.5 / 127.0; // smaller amplitudes quantize to 0 in int8
const mat3 RIDGE = mat3(1e-3); // regularizes the fit for collinear neighbours

// Return the index of neighbour `rank` and set `basis` to its (x, y, x² + y²). `axes` maps world to disc coordinates.
int fetchNeighbour(int index, int rank, mat3x2 axes, out vec3 basis) {
  int other = int(fetchTexel(neighbours, index * NEIGHBOUR_COUNT + rank).x);
  basis.xy = axes * (fetchTexel(centres, other).xyz - position);
  basis.z = dot(basis.xy, basis.xy);
  return other;
}

// Least squares on log ψ, which for a Gaussian packet is a quadratic however sparse the samples are.
void fitWave(int index, vec2 psi, mat3x2 axes) {
  mat3 covariance = inverse(RIDGE);
  for (int rank = 0; rank < NEIGHBOUR_COUNT; rank++) {
    vec3 basis;
    vec2 other = sampleWave(fetchNeighbour(index, rank, axes, basis));
    // Recursive least squares, nearest neighbour first, so that the current fit unwraps the next phase.
    float phaseResidual = mod(other.y - dot(phase, vec4(basis, 1.0)) + PI, 2.0 * PI) - PI;
    float logResidual = log(max(other.x, MIN_AMPLITUDE)) - dot(logAmplitude, vec4(basis, 1.0));
    float weight = min(other.x, psi.x) + MIN_AMPLITUDE;
    vec3 covarianceBasis = covariance * basis, gain = covarianceBasis / ((basis.z + 0.05) / weight + dot(basis, covarianceBasis));
    covariance -= outerProduct(gain, covarianceBasis);
    logAmplitude.xyz += gain * logResidual;
    phase.xyz += gain * phaseResidual;
    maxAmplitude = max(maxAmplitude, 1.5 * max(other.x, psi.x));
  }
}
#endif

void main() {
  int index = int(carrier);
  vec4 disc = fetchTexel(discs, index);
  vec3 viewPosition = (modelViewMatrix * vec4(position, 1.0)).xyz;
  vec3 toEye = normalize(-viewPosition);
  float pixelsPerUnit = focalPixels / -viewPosition.z;
  float proximity = clamp(0.5 + 0.5 * (viewPosition.z + centreDepth), 0.0, 1.0);
  vec2 psi = sampleWave(index);
  float value = hasField ? fetchTexel(fieldTexture, index).x : -1.0;
  vec3 fieldColour = sampleColourMap(fieldColourMap, value);

  vec3 normal = normalMatrix * disc.xyz;
  normal *= sign(dot(normal, toEye) + 1e-9);
  float facing = dot(normal, toEye);
  float light = mix(minBrightness, 1.04, computeDiffuse(normal, toEye)) * mix(0.9, 1.0, proximity);

#if defined(DEPTH_LAYER) || defined(SPLAT_LAYER)
  colour = vec4(value < 0.0 ? surfaceColour : fieldColour, light);
  tilt = (normal.xy - facing * toEye.xy) / max(facing, 0.22);
  gl_PointSize = max(2.0 * disc.w * pixelsPerUnit, 2.0);
#else
  tilt = vec2(0.0);
  vec4 waveColour = computeWaveColour(psi.x, psi.y);
  float diameterPixels = 2.0 * dotRadius * pixelsPerUnit;
  gl_PointSize = max(diameterPixels, minDotPixels);
#endif

#if defined(DEPTH_LAYER)
  // Offset along the view ray, so that discs occlude the far side but not adjacent discs.
  viewPosition -= toEye * (1.5 * disc.w + 0.005);
#elif defined(SPLAT_LAYER)
  specular = computeSpecular(normal, toEye);
  radiusPixels = 0.5 * gl_PointSize;
  logAmplitude = vec4(0.0, 0.0, 0.0, log(max(psi.x, MIN_AMPLITUDE)));
  phase = vec4(0.0, 0.0, 0.0, psi.y);
  level = vec4(0.0, 0.0, 0.0, contourInterval > 0.0 ? value : -1.0);
  maxAmplitude = 0.0;
  // Fit in the disc's tangent plane, since the screen projection is degenerate at grazing angles.
  vec3 tangent = normalize(cross(normal, vec3(0.0, 1.0, 1e-4))), bitangent = cross(normal, tangent);
  mat3x2 toDisc = transpose(mat2x3(tangent, bitangent)), axes = toDisc * mat3(modelViewMatrix) / disc.w;
  mat2 fromScreen = mat2(toDisc) - outerProduct(toDisc * toEye, normal.xy / max(facing, 0.22));
  if (psi.x > 0.0) fitWave(index, psi, axes);
  if (level.w >= 0.0) {
    mat2 moments = mat2(RIDGE);
    for (int rank = 0; rank < NEIGHBOUR_COUNT; rank++) {
      vec3 basis;
      float other = fetchTexel(fieldTexture, fetchNeighbour(index, rank, axes, basis)).x;
      moments += outerProduct(basis.xy, basis.xy);
      level.xy += other < 0.0 ? vec2(0.0) : basis.xy * (other - value);
    }
    level.xy = inverse(moments) * level.xy * fromScreen;
  }
  logAmplitude.xy *= fromScreen;
  phase.xy *= fromScreen;
#elif defined(OCCLUDED_LAYER)
  colour = vec4(waveColour.rgb, 0.42 * waveColour.a);
  gl_PointSize = max(0.6 * disc.w * pixelsPerUnit, 2.0);
  if (waveColour.a < 0.03) viewPosition = CULLED_POSITION;
#elif defined(HALO_LAYER)
  colour.xy = psi;
  gl_PointSize = 2.0 * haloRadius * pixelsPerUnit;
  if (psi.x < 0.05) viewPosition = CULLED_POSITION;
#elif defined(IS_SURFACE)
  vec3 tint = mix(value < 0.0 ? dotColour : 0.75 * fieldColour, mix(waveColour.rgb, dotColour, 0.25) * 1.15, computeCoverage(waveColour.a));
  float intensity = 0.55 * min(diameterPixels * diameterPixels / (minDotPixels * minDotPixels), 1.0) * (0.35 + 0.65 * facing);
  colour = vec4(tint * mix(light, 1.0, 0.6 * waveColour.a), intensity);
#else
  // Uncoloured dots are translucent. Field-coloured dots are more opaque, since only they display the field.
  colour = value < 0.0 ? vec4(dotColour, mix(0.25, 1.0, proximity) * dotOpacity) : vec4(fieldColour, mix(0.75, 1.0, proximity));
  if (value >= 0.0) gl_PointSize *= FIELD_DOT_SCALE;
#ifdef IS_CURVE
  colour.a *= smoothstep(0.45, 0.25, psi.x);
#endif
#endif
  gl_Position = projectionMatrix * vec4(viewPosition, 1.0);
#ifndef IS_SURFACE
  gl_Position.z = 0.2 * gl_Position.w; // in a volume, halo depth is 1 − amplitude, so dots show only at a halo's edge
#endif
}
