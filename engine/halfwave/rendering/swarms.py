"""Display of a swarm: a dot with a short tail for each particle, and the mean path while reliable."""

from dataclasses import replace

import numpy as np

from halfwave.rendering.film import Film, Trail

SWARM_LABEL = "Swarm of particles"
TAIL_LENGTH_RATIO = 0.035  # of the picture's radius, at unit speed


def hide_unreliable_segments(film: Film) -> Film:
    """Return `film` without unreliable path segments if it has a swarm, which shows the wave's spread."""
    if film.swarm is None:
        return film

    def mask_unreliable_points(trail: Trail) -> Trail:
        label = trail.label + ("" if trail.reliable.all() else ", while reliable")
        points = np.where(trail.reliable[:, None], trail.points, np.nan)
        return replace(trail, label=label, points=points, error=None)

    trails = tuple(mask_unreliable_points(trail) if trail.role == "path" else trail for trail in film.trails)
    return replace(film, trails=trails, warning="")
