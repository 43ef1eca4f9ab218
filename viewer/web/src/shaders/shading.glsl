// Colour mapping and lighting, shared by vertex and fragment shaders.
uniform sampler2D waveColourMap, fieldColourMap;
uniform vec3 surfaceColour;
uniform float contourInterval, playedFraction, minBrightness;
uniform int colouring;
uniform bool hasField;

const float PI = 3.14159265;
const vec3 LIGHT_DIRECTION = normalize(vec3(-0.45, 0.6, 0.66));

vec3 sampleColourMap(sampler2D colours, float value) {
  return textureLod(colours, vec2(clamp(value, 0.002, 0.998), 0.5), 0.0).rgb;
}

// Return the colour (rgb) and intensity (a) for `amplitude` and `phase`.
vec4 computeWaveColour(float amplitude, float phase) {
  float real = amplitude * cos(phase);
  vec2 mapped = colouring == 0 ? vec2(amplitude * amplitude)
    : colouring == 1 ? vec2(0.5 + 0.5 * real, abs(real))
    : vec2(fract(0.5 + phase / (2.0 * PI)), amplitude);
  return vec4(sampleColourMap(waveColourMap, mapped.x), mapped.y);
}

// Return the opacity over the base colour of a wave of `intensity`.
float computeCoverage(float intensity) {
  return colouring == 2 ? smoothstep(0.05, 0.6, intensity) : smoothstep(0.0, hasField ? 0.5 : 0.06, intensity);
}

// Return the diffuse term, from 0 in full shadow to about 1.
float computeDiffuse(vec3 normal, vec3 toEye) {
  return 0.8 * smoothstep(-0.25, 1.05, dot(normal, LIGHT_DIRECTION)) + 0.25 * dot(normal, toEye);
}

float computeSpecular(vec3 normal, vec3 toEye) {
  return 0.07 * pow(max(dot(normal, normalize(LIGHT_DIRECTION + toEye)), 0.0), 14.0);
}

// Return the brightness factor of the contour lines, where `value` changes by `slope` per pixel.
float computeContourShade(float value, float slope) {
  float nearest = contourInterval * max(round(value / contourInterval), 1.0);
  float distancePixels = abs(value - nearest) / max(slope, 1e-9);
  return mix(nearest <= playedFraction ? 0.3 : 0.72, 1.0, smoothstep(0.4, 1.5, distancePixels));
}
