import io

import pandas as pd

import halfwave as hw
from halfwave.scene import Scene, ShapeData


def test_upload_prompts_for_a_sheet_which_can_be_changed(open_tab):
    content = io.BytesIO()
    with pd.ExcelWriter(content) as book:
        for name, count in ("<b>May", 300), ("June", 400):
            points = hw.shapes.Circle().sample(count).points
            pd.DataFrame(points, columns=["x", "y"]).to_excel(book, sheet_name=name, index=False)
    circle = Scene(data=ShapeData(shape="circle", count=500), settings=hw.Settings("paper"))
    tab = open_tab(circle.edit(view={"playing": False, "tab": "profile"}))
    tab.drop_files({"runs.xlsx": content.getvalue()})
    tab.page.get_by_text("Which sheet or array of runs.xlsx holds the points?").wait_for()
    for name, count in ("June", 400), ("<b>May", 300):
        with tab.expect_new_run():
            tab.get_field("Sheet or array").select_option(name)
        tab.page.get_by_text(f"Read the sheet {name};").wait_for()
        tab.page.get_by_text(f"{count} rows").wait_for()
        assert tab.get_field("Sheet or array").input_value() == name
    assert tab.wait_for_scene(lambda scene: getattr(scene.data, "columns", None) == ("<b>May",))
