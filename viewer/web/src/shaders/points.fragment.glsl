flat varying vec4 colour;
flat varying vec2 tilt;
#ifdef SPLAT_LAYER
// Each holds the coefficients of x, y, x² + y² and 1 in disc coordinates.
flat varying vec4 logAmplitude, phase, level;
flat varying float maxAmplitude, radiusPixels, specular;
#endif

void main() {
  vec2 offset = vec2(2.0, -2.0) * (gl_PointCoord - 0.5);
  float depthOffset = dot(tilt, offset);
  float radiusSquared = dot(offset, offset) + depthOffset * depthOffset;
  if (radiusSquared > 1.0) discard;
  gl_FragColor = colour;

#if defined(SPLAT_LAYER)
  vec4 basis = vec4(offset, radiusSquared, 1.0);
  vec3 tint = colour.rgb;
  float light = colour.a;
  if (maxAmplitude > 0.0) {
    vec4 psi = computeWaveColour(min(exp(dot(logAmplitude, basis)), maxAmplitude), dot(phase, basis));
    tint = mix(tint, psi.rgb, computeCoverage(psi.a));
    light = mix(light, 1.0, 0.6 * psi.a);
  }
  if (level.w >= 0.0) light *= computeContourShade(dot(level, basis), length(level.xy) / radiusPixels);
  gl_FragColor = vec4(tint * light + specular, (1.0 - radiusSquared) * (1.0 - radiusSquared));
#elif defined(HALO_LAYER)
  float amplitude = colour.x * (1.0 - radiusSquared) * (1.0 - radiusSquared);
  vec4 psi = computeWaveColour(amplitude, colour.y);
  gl_FragColor = vec4(psi.rgb, 1.0) * smoothstep(0.0, 0.25, psi.a);
  // Order-independent: the depth test keeps the nearest halo on a curve, preserving fringes, and otherwise the strongest.
#ifdef IS_CURVE
  gl_FragDepth = 0.7 + 0.29 * radiusSquared;
#else
  gl_FragDepth = 1.0 - amplitude;
#endif
#elif !defined(DEPTH_LAYER)
  gl_FragColor.a *= smoothstep(1.0, 0.3, radiusSquared);
#endif
}
