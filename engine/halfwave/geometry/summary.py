"""The summary of a cloud that `halfwave info` and the viewer display."""

from dataclasses import dataclass

MANIFOLD_NAMES = {1: "a curve", 2: "a surface"}
LARGE_OFFSET_RATIO = 1e3  # offset over ℓ, above which single-precision rounding would be visible


@dataclass(frozen=True)
class Summary:
    rows: int
    columns: int
    missing: int
    duplicates: int
    outliers: int
    dimension: int
    surface_like: bool
    spacing: float
    noise: float
    length: float
    parts: int
    boundary: bool
    offset: float
    """The distance of the cloud's centre from the origin."""
    faces: int
    """The number of mesh faces; 0 without a mesh."""
    unused_vertex_count: int
    welded_vertex_count: int
    hanging_vertex_count: int
    removed_face_count: int
    dropped_noise: float
    """The RMS distance of the rows from the principal axes that are kept."""
    kept_axis_count: int

    def sentences(self) -> list[str]:
        kind = MANIFOLD_NAMES.get(self.dimension, f"a {self.dimension}-dimensional manifold")
        kind = f"a mesh of {_format_count(self.faces, 'triangle')}" if self.faces else kind
        shape = (
            f"{'make' if self.faces else 'sample'} {kind} {'with' if self.boundary else 'without'} a boundary"
        )
        has_large_offset = self.offset > LARGE_OFFSET_RATIO * self.length
        scales = f"{self.spacing:.3g} apart, with noise {self.noise:.2g}; ℓ = {self.length:.3g}"
        unused, welded = self.unused_vertex_count, self.welded_vertex_count
        hanging, removed = self.hanging_vertex_count, self.removed_face_count
        remarks = {
            f"{_format_count(self.rows, 'row')} in {_format_count(self.columns, 'dimension')} {shape}.": True,
            "That is a guess: they lie near no surface, so no path is reliable.": not self.surface_like,
            f"Samples lie about {scales}.": not self.faces,
            f"Its unit of length is ℓ = {self.length:.3g}.": self.faces,
            f"Skipped {_format_count(self.missing, 'row')} with a missing coordinate.": self.missing,
            f"Merged {_format_count(self.duplicates, 'duplicate row')}.": self.duplicates,
            f"Skipped {_format_count(self.outliers, 'far outlier')}.": self.outliers,
            f"Skipped {_format_count(unused, 'row')} that no face uses.": unused,
            f"Welded {_format_count(welded, 'point')} across a seam, whose sides differ by rounding.": welded,
            f"Joined {_format_count(hanging, 'hanging point')} to the edge of the next face.": hanging,
            f"Removed {_format_count(removed, 'face')} that had no area or repeated another.": removed,
            f"Kept {self.kept_axis_count} of the principal axes, and dropped the others as noise: the rows "
            f"lie {self.dropped_noise:.2g} off them, which counts in a path's error.": self.dropped_noise,
            f"There are {self.parts:,} disconnected parts; a wave stays on its own.": self.parts > 1,
            f"The cloud lies {self.offset:.3g} from the origin, at no cost in precision.": has_large_offset,
        }
        return [sentence for sentence, applies in remarks.items() if applies]


def _format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
