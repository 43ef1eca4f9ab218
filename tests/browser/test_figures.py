"""Every figure's tab and every lesson, opened in a browser."""

from halfwave.scene import Scene
from halfwave_viewer.lessons.reading import list_lesson_files, read_lesson
from halfwave_viewer.tabs import TABS

FAST_OPTIONS = {
    "tuning.resolution": 4,
    "propagators.resolution": 4,
    "convergence.seeds": 2,
    "spectrum.count": 25,
}
FAST_OPTIONS |= {"convergence.fixed_count": True}
MARKER_X_SCRIPT = """[...Bokeh.documents[0].all_models]
  .findLast((model) => model.glyph?.size?.value === 14).data_source.data.x[0]"""


def test_every_figure_opens_and_next_advances_the_lesson(open_tab):
    view = {"playing": False, "options": FAST_OPTIONS, "tab": "spread"}
    tab = open_tab(Scene().edit(data={"shape": "circle", "count": 400}, view=view), size=(960, 600))
    for entry in TABS:
        tab.click_button(entry.title)
        tab.wait_until_idle()
        assert tab.get_plot().bounding_box()["height"] > 120
    assert tab.wait_for_scene(lambda scene: scene.view.tab == "husimi").settings.method == "paper"

    tab.page.evaluate("halfwave.clock.set({time: 1})")
    tab.wait_until(f"Math.abs({MARKER_X_SCRIPT} - 1) < 1e-6")
    with tab.page.expect_download() as download:
        tab.click_button("SVG")
    assert "Husimi function at t = 1 " in download.value.path().read_text(encoding="utf-8")

    tab.click_button("Lessons")
    # tests/viewer computes every lesson without a browser.
    for number, lesson in enumerate(map(read_lesson, list_lesson_files(None)[:2]), 1):
        title = f"{number}. {lesson.title}"
        with tab.expect_new_run():
            tab.click_button(title if number == 1 else "Next")
        tab.page.locator(".lesson-title", has_text=title).wait_for()
        assert tab.page.locator(".lesson-text math").first.bounding_box()["width"] > 0
        lesson_scene = tab.wait_for_scene(
            lambda scene, name=lesson.name: scene.view.options.get("lesson.name") == name
        )
        assert lesson_scene.settings == next(iter(lesson.steps.values())).scene.settings


def test_custom_lessons_are_served_and_a_later_error_is_reported(open_tab, start_server, tmp_path):
    header = 'title = "<b>Mine</b>"\ndata = { shape = "circle", count = 400 }\nview = { tab = "symbol" }'
    (tmp_path / "mine.md").write_text(f"+++\n{header}\n+++\n<script>window.ran = true</script>")
    command = ("-m", "halfwave", "app", "--no-browser", "--port", "{port}", "--prepare", "--lessons")
    with start_server(*command, str(tmp_path)) as address:
        (tmp_path / "broken.md").write_text("No header")
        scene = Scene().edit(data={"shape": "circle", "count": 400}, view={"playing": False, "tab": "symbol"})
        tab = open_tab(f"{address}?scene={scene.to_link()}", size=(960, 600))
        tab.click_button("Lessons")
        tab.page.get_by_text("The lesson broken.md cannot be used").wait_for()
        tab.click_button("1. <b>Mine</b>")
        tab.page.get_by_text("<script>window.ran = true</script>").wait_for()
        assert tab.page.evaluate("window.ran") is None
        tab.page.close()
