import type { BokehView } from "./panel";

const POLL_MILLISECONDS = 200;

/** Poll for stale plot layouts: Bokeh misses a resize that the parent observes first, as when a heading wraps. */
export function watchPlotSizes(shell: BokehView): () => void {
  const timer = setInterval(() => {
    for (const view of shell.owner.all_views()) {
      if (view.canvas_view?.parent === view && view.canvas_view.bbox.height !== view.bbox.height) return view.compute_layout();
    }
  }, POLL_MILLISECONDS);
  return () => clearInterval(timer);
}
