// Wave values at the carriers, in the two frames adjacent to the current time.
uniform sampler2D previousFrame, nextFrame;
uniform float blend;

vec4 fetchTexel(highp sampler2D values, int index) {
  return texelFetch(values, ivec2(index % TEXTURE_WIDTH, index / TEXTURE_WIDTH), 0);
}

// Return (amplitude, phase) at carrier `index`. Interpolating them separately avoids dimming as the phase rotates.
vec2 sampleWave(int index) {
  vec2 a = fetchTexel(previousFrame, index).xy, b = fetchTexel(nextFrame, index).xy, blended = mix(a, b, blend);
  return vec2(mix(length(a), length(b), blend), atan(blended.y, blended.x + 1e-6));
}
