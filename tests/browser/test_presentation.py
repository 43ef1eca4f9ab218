"""A lesson in presentation mode."""

from halfwave.scene import Scene


def test_presented_lesson_fits_beside_the_view_and_its_control_works(open_tab):
    view = {"presentation": True, "playing": False, "tab": "symbol"}
    view["options"] = {"lesson.name": "2-slowing-and-freezing", "lesson.step": "ε = h²"}
    scene = Scene().edit(data={"shape": "circle", "count": 400}, settings={"method": "paper"}, view=view)
    tab = open_tab(scene, size=(1280, 720))
    card = tab.page.locator("div.lesson")
    field = card.get_by_role("textbox", name="Wavelength h")
    field.fill("0.37")
    field.press("Enter")
    tab.wait_for_scene(lambda scene: scene.settings.h == 0.37)
    assert card.evaluate("(card) => card.scrollHeight <= card.clientHeight")
    assert tab.page.locator("canvas.solid").bounding_box()["height"] > 450
    tab.click_button("Close")
    tab.wait_until("halfwave.sketch.canvas.getBoundingClientRect().left === 0")
