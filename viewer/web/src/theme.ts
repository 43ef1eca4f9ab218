import greek from "@fontsource-variable/inter/files/inter-greek-wght-normal.woff2";
import latin from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
import themes from "../../../assets/halfwave_assets/themes.json";

export type Theme = typeof themes.dark;
export type ThemeName = keyof typeof themes;
export { themes };

/** Set the theme's CSS custom properties on `element`. They are inherited across shadow roots. */
export function applyTheme(element: HTMLElement, name: ThemeName, presentation: boolean): void {
  for (const [role, colour] of Object.entries(themes[name].colours)) {
    element.style.setProperty(`--${role}`, colour);
  }
  element.style.setProperty("--type", presentation ? "clamp(18px, 1.1vw, 26px)" : "clamp(13px, 0.78vw, 17px)");
  element.style.colorScheme = name;
  element.classList.toggle("presentation", presentation);
}

const FONTS = [[latin, "U+0-2FF, U+2000-22FF"], [greek, "U+370-3FF"]].map(([font, unicodeRange]) => ({
  source: `url(data:font/woff2;base64,${font})`,
  unicodeRange,
}));
const FONT_WEIGHTS = "100 900";

/** For an SVG image, which cannot use the document's fonts. */
export const FONT_FACE_RULES = FONTS.map(
  ({ source, unicodeRange }) => `@font-face { font-family: Inter; font-weight: ${FONT_WEIGHTS}; unicode-range: ${unicodeRange}; src: ${source}; }`,
).join("");

export function loadFonts(): void {
  for (const { source, unicodeRange } of FONTS) {
    const face = new FontFace("Inter", source, { weight: FONT_WEIGHTS, unicodeRange });
    document.fonts.add(face);
    void face.load();
  }
}
