"""The title, legend and colour bars of a rendered picture, drawn by Matplotlib on a transparent image."""

from textwrap import wrap
from typing import Any

import numpy as np
from matplotlib import style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.patheffects import withStroke
from matplotlib.text import Text
from numpy.typing import NDArray

from halfwave.geodesics.parameters import Parameters
from halfwave.rendering.colours import MATPLOTLIB_LOCK, build_colormap, load_theme
from halfwave.rendering.error_bands import BAND_OPACITY, format_band_label
from halfwave.rendering.film import Film
from halfwave.rendering.picture import Picture
from halfwave.rendering.swarms import SWARM_LABEL
from halfwave.scene import View

WAVE_SCALES = {"density": ("|ψ|²", "0", "peak"), "real": ("Re ψ", "−", "+"), "phase": ("phase", "−π", "π")}
LEGEND_STYLES: dict[str, dict[str, Any]] = {
    "pinned": {"linewidth": 5},
    "path": {"linewidth": 2.5},
    "reference": {"linewidth": 1},
    "particle": {"linewidth": 2, "linestyle": ":"},
}
FIGURE_HEIGHT = 6  # inches
MAX_TITLE_LENGTH, MAX_LINE_LENGTH = 48, 90  # characters that fit beside the time, and across the picture
# In fractions of the picture's width and height.
MARGIN, LINE_HEIGHT, BAR_WIDTH, BAR_HEIGHT = 0.035, 0.033, 0.16, 0.012


def draw_annotations(film: Film, picture: Picture, view: View, size: tuple[int, int]) -> NDArray[np.uint8]:
    """Return the (height, width, 4) image of all the text and legends that are the same in every frame."""
    theme = load_theme(view.theme)
    colours = theme["colours"]
    parameters = {
        "text.parse_math": False,  # A "$" in the user's text is not LaTeX.
        "text.color": colours["text"],
        "xtick.color": colours["muted"],
        "xtick.major.size": 0,
        "legend.labelcolor": colours["muted"],
        "legend.frameon": False,
        "legend.borderpad": 0,
        "legend.borderaxespad": 0,
    }
    with MATPLOTLIB_LOCK, style.context(["default", parameters]):
        dpi = size[1] / FIGURE_HEIGHT
        figure = Figure((size[0] / dpi, FIGURE_HEIGHT), dpi, facecolor="none")
        y = 1 - MARGIN - LINE_HEIGHT / 2
        figure.text(MARGIN, y, _truncate_text(picture.display_geometry.geometry.cloud.name), size="x-large")
        subtitle = _format_parameters(film.parameters) if film.parameters else ""
        for text, role in ((subtitle, "muted"), (film.caption, "text"), (film.warning, "warning")):
            for line in wrap(text, MAX_LINE_LENGTH):
                y -= LINE_HEIGHT
                figure.text(MARGIN, y, line, color=colours[role])
        if entries := _build_legend_entries(film, picture.radius, colours):
            figure.legend(*zip(*entries, strict=True), loc="lower left", bbox_to_anchor=(MARGIN, MARGIN))

        y = MARGIN
        if film.wave:
            quantity, *ticks = WAVE_SCALES[view.colouring]
            title = ": ".join(filter(None, [_truncate_text(film.title), quantity]))
            y = _add_colour_bar(figure, y, title, theme[view.colouring], ticks)
        if film.paint:
            _, palette, ticks, _ = picture.display_geometry.get_shading(film.paint)
            title, ticks = _truncate_text(film.paint.title), [*map(_truncate_text, ticks)]
            if palette == "categories":
                swatches = [Patch(color=colour) for colour in theme[palette][: len(ticks)]]
                figure.legend(swatches, ticks, title=title, loc="lower right", bbox_to_anchor=(1 - MARGIN, y))
            else:
                _add_colour_bar(figure, y, title, theme[palette], ticks)

        for label in figure.findobj(Text):  # An outline keeps the text legible over the cloud.
            label.set_path_effects([withStroke(linewidth=2, foreground=colours["page"])])
        canvas: Any = FigureCanvasAgg(figure)
        canvas.draw()
        return np.asarray(canvas.buffer_rgba())


def get_legend_labels(film: Film) -> dict[str, str]:
    """Return one label for each role, however many lines have it."""
    labels: dict[str, str] = {}
    for role in dict.fromkeys(trail.role for trail in film.trails):
        trails = [trail for trail in film.trails if trail.role == role]
        is_dashed = any((np.isfinite(trail.points).all(axis=1) & ~trail.reliable).any() for trail in trails)
        labels[role] = trails[0].label + (" (dashed: unreliable)" if is_dashed else "")
    return labels


def _build_legend_entries(film: Film, radius: float, colours: dict[str, str]) -> list[tuple[Any, str]]:
    entries: list[tuple[Any, str]] = [
        (Line2D([], [], color=colours[role], **LEGEND_STYLES[role]), label)
        for role, label in get_legend_labels(film).items()
    ]
    if film.swarm is not None:
        entries.append((Line2D([], [], color=colours["particle"], linestyle="", marker="."), SWARM_LABEL))
    if label := format_band_label(film.trails, radius):
        entries.append((Patch(facecolor=colours["path"], alpha=BAND_OPACITY), label))
    return entries


def _add_colour_bar(figure: Figure, y: float, title: str, colours: list[str], ticks: list[str]) -> float:
    """Draw upwards from `y` at the right margin, and return the `y` of the next legend."""
    axes = figure.add_axes((1 - MARGIN - BAR_WIDTH, y + LINE_HEIGHT, BAR_WIDTH, BAR_HEIGHT), frameon=False)
    colormap = build_colormap(colours)
    axes.imshow([np.arange(colormap.N)], cmap=colormap, aspect="auto", extent=(0, 1, 0, 1))
    axes.set_yticks([])
    axes.set_xticks([0, 1], ticks)
    for label, alignment in zip(axes.get_xticklabels(), ("left", "right"), strict=True):
        label.set(horizontalalignment=alignment)
    axes.set_title(title, loc="right", size="medium")
    return y + 3 * LINE_HEIGHT


def _format_parameters(parameters: Parameters) -> str:
    if parameters.method == "classical":
        return "classical particle"
    operator = "finite elements" if parameters.epsilon is None else f"ε = {parameters.epsilon:.3g}"
    return f"{parameters.method} method,  {operator},  h = {parameters.h:.3g}"


def _truncate_text(text: str) -> str:
    """Return `text` on one line of at most `MAX_TITLE_LENGTH` characters."""
    return " ".join(text.split())[:MAX_TITLE_LENGTH]
