"""Scenes and links saved by version 0.1.0, opened in a browser."""

from tests.viewer.test_saved_scenes import FIXTURE_DIRECTORY, RECORDS, assert_fields_match, load_saved_scene


def test_the_page_opens_a_link_and_then_a_dropped_scene(open_tab, server):
    tab = open_tab(f"{server[0]}?scene={(FIXTURE_DIRECTORY / 'distances.link').read_text()}")
    assert_fields_match(tab.wait_for_scene().measure, RECORDS["distances.link"]["scene"]["measure"])
    with tab.expect_new_run():
        tab.drop_files({"table.halfwave": (FIXTURE_DIRECTORY / "table.halfwave").read_bytes()})
    scene, recorded = tab.wait_for_scene(lambda scene: scene.pinned), load_saved_scene("table.halfwave")[0]
    assert (scene.launch, scene.fan, scene.view) == (recorded.launch, recorded.fan, recorded.view)
    roles = tab.read_value("film.header.trails.map((trail) => trail.role)")
    assert (roles.count("path"), roles.count("pinned")) == (3, 1)
    assert "nørd" in tab.page.locator(".legend").inner_text()
