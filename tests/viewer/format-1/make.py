"""Made the files beside it, and runs only on version 0.1.0 (commit 114a672). They are never made again."""

import json
from pathlib import Path

import numpy as np
import pandas as pd

import halfwave as hw
from halfwave.files import faces
from halfwave.scene import FileData, Launch, Scene, ShapeData

HERE = Path(__file__).parent
CAMERA = {"position": [1.5, -4.0, 2.5], "target": [0.1, 0.0, -0.1], "up": [0.0, 0.6, 0.8]}
PAUSED = {"playing": False, "time": 0.5, "camera": CAMERA}
expected = {}


def save(name, scene, cloud=None):
    """Also records every field of the scene, and the point that each of its rows stands for."""
    if isinstance(data := scene.data, ShapeData):
        points = hw.shapes.named(data.shape).sample(data.count, data.seed, data.noise, data.unevenness).points
    else:
        points = cloud.points
    rows = {"start": scene.launch and scene.launch.start_row}
    rows["pinned"] = scene.pinned and scene.pinned.launch.start_row
    if scene.measure:
        rows |= {"source": scene.measure.source_row, "target": scene.measure.target_row}
    places = {role: points[row].tolist() for role, row in rows.items() if row is not None}
    expected[name] = {"scene": scene.model_dump(mode="json"), "places": places}
    linked = name.endswith(".link")
    (HERE / name).write_bytes(scene.to_link().encode() if linked else hw.export.save_scene(scene, cloud))


def launched(data, row, direction, **fields):
    return Scene(data=data, launch=Launch(start_row=row, direction=direction)).edit(**fields)


ball = (250 * hw.shapes.named("sphere").sample(1200, seed=5).points + [1000, -2000, 500]).round(1)
table = pd.DataFrame(ball, columns=["X (mm)", "Y (mm)", "Z (mm)"])
table = table.assign(region=np.where(ball[:, 2] > 500, "nørd", "süd"), temp=np.arange(1200) / 8)
table.loc[3, "temp"] = table.loc[4, "Y (mm)"] = np.nan
cloud = hw.files.load_bytes("bål.csv", table.to_csv(index=False).encode(), columns=list(table)[:3])
data = FileData(name=cloud.name, columns=cloud.columns)
pinned = launched(data, 40, (1, 0, 0.5), settings={"method": "classical"}, duration=200)
fan, view = {"count": 3, "degrees": 60}, PAUSED | {"time": 120.5, "label": "region"}
save(
    "table.halfwave", launched(data, 17, (0, 0.2, -1), duration=300, fan=fan, pinned=pinned, view=view), cloud
)

octahedron = hw.load(HERE / "octahedron.obj")
on_a_sample = launched(FileData(name=octahedron.name), 1500, (1, -1, 0.2), duration=0.6, view=PAUSED)
save("coarse_mesh.link", on_a_sample, faces.densified(octahedron))
faces.SAMPLES = 2000  # in place of 40,000, to keep the file small
save("coarse_mesh.halfwave", on_a_sample, faces.densified(octahedron))

grid = np.mgrid[:20, :20].reshape(2, -1).T / 16
corners = np.arange(400).reshape(20, 20)[:-1, :-1].reshape(-1, 1)
triangles = np.concatenate([corners + np.array([0, 20, 21]), corners + np.array([0, 21, 1])])
cloud = hw.PointCloud(np.column_stack([grid, grid.prod(axis=1) / 4]), "saddle.ply", faces=triangles)
save("mesh.halfwave", launched(FileData(name=cloud.name), 105, (1, 1, 0), duration=0.6, view=PAUSED), cloud)

settings = {
    "method": "paper",
    "epsilon": 0.02,
    "h": 0.25,
    "width": 0.4,
    "length": 1.5,
    "dimension": 2,
    "noise": 0.001,
    "lam": 0.5,
    "propagator": "schrodinger",
    "estimator": "peak",
    "coordinates": "local",
    "shift": 0.01,
    "speed": 0.9,
    "tolerance": 0.002,
}
view = PAUSED | {"colouring": "phase", "particle": True, "theme": "light", "presentation": True}
view |= {"tab": "spectrum", "options": {"spectrum.count": 30}}
data = ShapeData(shape="torus", count=3000, seed=7, noise=0.001, unevenness=2)
save("shape.halfwave", launched(data, 811, (0.3, 1, 0.1), settings=settings, duration=1.5, view=view))

cures = {"relaunch": False, "arc_length": False}
save("free_wave.link", launched(ShapeData(count=2000), 17, (0, 1, 1), settings={"h": 0.2, "cures": cures}))
data, view = ShapeData(shape="flat-torus", count=2000), {"axes": [0, 1, 3]}
save("distances.link", Scene(data=data).edit(measure={"source_row": 29, "target_row": 1296}, view=view))

sampled = {
    name: shape.sample(500, 3, 0.01, 2).points[-1, :4].tolist() for name, shape in hw.shapes.SHAPES.items()
}
for name, records in {"scenes": expected, "shapes": sampled}.items():
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(record)}" for key, record in records.items())
    (HERE / f"{name}.json").write_text(f"{{\n{lines}\n}}\n")
