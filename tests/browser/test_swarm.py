"""The swarm's toggle, in a browser."""

from halfwave.scene import Scene

COUNT_GREEN_PIXELS_SCRIPT = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((red, at) => at % 4 === 0 && data[at + 1] > 30 + Math.max(red, data[at + 2])).length;
}"""


def test_swarm_toggle_draws_particles_and_overrides_relaunch(open_tab):
    tab = open_tab(Scene().edit(data={"count": 2000}, view={"tab": "spread", "playing": False, "time": 1}))
    free_wave_checkbox, sketch = tab.get_field("Spread freely"), tab.page.locator("canvas.sketch")
    for is_enabled in (True, False):
        with tab.expect_new_run():
            tab.get_field("Swarm of particles").click()
        tab.wait_until_idle()
        assert tab.wait_for_scene(lambda scene: scene.view.swarm == is_enabled).settings.uses_relaunch  # noqa: B023
        assert (free_wave_checkbox.is_checked(), free_wave_checkbox.is_disabled()) == (is_enabled, is_enabled)
        assert (sketch.evaluate(COUNT_GREEN_PIXELS_SCRIPT) > 1000) == is_enabled
        assert tab.page.get_by_text("The two means are at most").count() == is_enabled
        assert tab.read_value("clock.time") == 1
