import { createSpan } from "./dom";
import type { AnimationMessage, StyleMessage } from "./protocol";
import { themes } from "./theme";

const WAVE_SCALES = {
  density: { name: "density", ticks: ["0", "peak"] },
  real: { name: "real part", ticks: ["−", "0", "+"] },
  phase: { name: "phase", ticks: ["−π", "0", "π"] },
};

/** Return legend entries for the lines, and colour bars for the wave and any scalar field. */
export function createLegend(header: AnimationMessage, style: StyleMessage): HTMLElement[] {
  const theme = themes[style.theme];
  const { paint } = header;
  const labelsByRole = new Map(header.trails.map(({ role, label }) => [role, label]));
  const entries = [...labelsByRole].map(([role, label]) => createEntry(`line ${role}`, theme.colours[role], label));
  if (header.swarm) entries.push(createEntry("line swarm", theme.colours.particle, header.swarm.label));
  if (header.band) entries.push(createEntry("line band", theme.colours.path, header.band));
  const { name, ticks } = WAVE_SCALES[style.colouring];
  if (header.frames !== null) entries.push(createColourBar(`${header.title}: ${name}`, theme[style.colouring], ticks));
  if (paint?.palette === "categories") {
    const swatches = paint.ticks.map((tick, index) => createEntry("swatch", theme.categories[index], tick));
    entries.push(createSpan("heading", paint.title), ...swatches);
  } else if (paint) {
    entries.push(createColourBar(paint.title, theme[paint.palette], paint.ticks));
  }
  return entries;
}

function createEntry(className: string, colour: string, label: string): HTMLElement {
  const [row, marker] = [createSpan("key"), createSpan(className)];
  marker.style.color = colour;
  row.append(marker, label.replaceAll(" = ", "\u00a0=\u00a0"));
  return row;
}

function createColourBar(title: string, colours: string[], ticks: string[]): HTMLElement {
  const [colourBar, strip, scale] = [createSpan("colour-bar"), createSpan("strip"), createSpan("ticks")];
  strip.style.background = `linear-gradient(to right, ${colours.join()})`;
  scale.append(...ticks.map((tick) => createSpan("tick", tick)));
  colourBar.append(createSpan("title", title), strip, scale);
  return colourBar;
}
