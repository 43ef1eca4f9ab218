"""Export of results. Every function except `write` is pure and returns the file's content."""

from halfwave.export.paraview import vtk_series
from halfwave.export.pictures import picture
from halfwave.export.plots import plot_image
from halfwave.export.scenes import SCENE_SUFFIX, open_scene, save_scene
from halfwave.export.scripts import python_script
from halfwave.export.tables import error_map_csv, format_table_csv, path_csv, values_csv
from halfwave.export.waves import run_npz
from halfwave.export.writing import check_writable, write
from halfwave.rendering.film import Film, SurfaceWave, Trail
from halfwave.rendering.paint import Paint
from halfwave.rendering.plots import Heatmap, Line, LinePlot, error_heatmap

__all__ = [
    "SCENE_SUFFIX",
    "Film",
    "Heatmap",
    "Line",
    "LinePlot",
    "Paint",
    "SurfaceWave",
    "Trail",
    "check_writable",
    "error_heatmap",
    "error_map_csv",
    "format_table_csv",
    "open_scene",
    "path_csv",
    "picture",
    "plot_image",
    "python_script",
    "run_npz",
    "save_scene",
    "values_csv",
    "vtk_series",
    "write",
]
