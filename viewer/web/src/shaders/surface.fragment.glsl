// Normalize the accumulated splat colours by their accumulated weights.
uniform highp sampler2D sums, depths;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 sum = texelFetch(sums, pixel, 0);
  if (sum.a <= 0.0) discard;
  gl_FragColor = vec4(sum.rgb / sum.a, smoothstep(0.0, 0.004, sum.a));
  gl_FragDepth = texelFetch(depths, pixel, 0).x;
}
