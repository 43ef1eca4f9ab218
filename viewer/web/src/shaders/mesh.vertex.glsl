// Interpolate the wave from a vertex's carriers, and look up its scalar field colour.
attribute vec3 carriers, weights;
attribute float level;

// Centroid sampling prevents extrapolation on faces smaller than a pixel.
centroid varying vec3 viewPosition, smoothNormal;
// (Re, Im, amplitude). The amplitude is separate because interpolated Re and Im underestimate it.
centroid varying vec3 psi;
centroid varying vec4 baseColour;
centroid varying float value;

void main() {
  viewPosition = (modelViewMatrix * vec4(position, 1.0)).xyz;
  smoothNormal = normalMatrix * normal;
  psi = vec3(0.0);
  for (int rank = 0; rank < 3; rank++) {
    vec2 polar = sampleWave(int(carriers[rank]));
    psi += weights[rank] * polar.x * vec3(cos(polar.y), sin(polar.y), 1.0);
  }
  value = hasField ? level : -1.0;
  baseColour = value < 0.0 ? vec4(surfaceColour, 0.0) : vec4(sampleColourMap(fieldColourMap, value), 1.0);
  gl_Position = projectionMatrix * vec4(viewPosition, 1.0);
}
