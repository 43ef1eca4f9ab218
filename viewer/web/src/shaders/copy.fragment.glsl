uniform sampler2D image;

void main() {
  gl_FragColor = texelFetch(image, ivec2(gl_FragCoord.xy), 0);
}
