"""The card of a custom lesson, without a browser. A new `LessonPage` simulates a reload."""

from queue import SimpleQueue

import panel as pn
import pytest

from halfwave.scene import Scene
from halfwave_viewer.controls.sidebar import SideBar
from halfwave_viewer.lessons.card import LessonCard
from halfwave_viewer.session.session import Session
from halfwave_viewer.widgets.fields import Field

LESSON_TEXT = """+++
title = "Mine"
data = { shape = "circle", count = 200 }
settings = { method = "paper", h = 0.3 }
controls = ["Wavelength h"]
[[steps]]
label = "A"
[[steps]]
label = "B"
settings = { h = 0.4 }
controls = ["Density λ", "Points"]
+++
Text.
"""


class LessonPage:
    def __init__(self, lesson_directory, scene):
        self.callback_queue = SimpleQueue()
        self.session = Session(scene, self.callback_queue.put)
        self.session.start_computation(scene.to_link())
        self.bar = SideBar(self.session)
        self.card = LessonCard(self.session, lesson_directory, self.bar.duplicate_field)

    @property
    def scene(self):
        while self.session.progress:
            self.callback_queue.get(timeout=120)()
        return self.session.scene

    @property
    def controls(self):
        return {field.state["label"]: field for field in self.card.layout.select(Field)}

    @property
    def text(self):
        assert self.card.layout.visible
        notes = [note.value for note in self.card.layout.select(pn.widgets.StaticText)]
        return " ".join(notes + [pane.object for pane in self.card.layout.select(pn.pane.HTML)])

    def click_button(self, label):
        (button,) = (widget for widget in self.card.layout.select(pn.widgets.Button) if widget.label == label)
        button.clicks += 1


@pytest.fixture
def lesson_path(tmp_path):
    (path := tmp_path / "mine.md").write_text(LESSON_TEXT, encoding="utf-8")
    return path


@pytest.fixture
def step_b_page(lesson_path):
    page = LessonPage(
        lesson_path.parent, Scene().edit(data={"count": 200}, view={"options": {"lesson.name": "mine"}})
    )
    page.click_button("B")
    return page


def edit_lesson(path, old, new):
    path.write_text(LESSON_TEXT.replace(old, new), encoding="utf-8")


def test_step_controls_track_the_scene_like_the_side_bar(step_b_page):
    assert list(step_b_page.controls) == ["Density λ", "Points"]
    step_b_page.click_button("A")
    (slider,) = step_b_page.controls.values()
    step_b_page.session.edit_scene(settings={"h": 0.25})
    assert step_b_page.scene.settings.h == float(slider.state["value"]) == 0.25
    assert [field.state for field in step_b_page.bar.iterate_fields() if field is not slider].count(
        slider.state
    ) == 1


def test_reload_keeps_user_changes_until_the_step_is_edited(lesson_path, step_b_page):
    changed = step_b_page.scene.edit(settings={"lam": 0.5})
    edit_lesson(lesson_path, "Text.", "Other words.")
    reloaded = LessonPage(lesson_path.parent, changed)
    assert (reloaded.scene, "Other words." in reloaded.text) == (changed, True)
    edit_lesson(lesson_path, "h = 0.4", "h = 0.5")
    settings = LessonPage(lesson_path.parent, changed).scene.settings
    assert (settings.h, settings.lam) == (0.5, 1)
    edit_lesson(lesson_path, '"B"', '"C"')
    assert LessonPage(lesson_path.parent, changed).scene.view.options["lesson.step"] == "A"


def test_link_without_a_step_edition_keeps_its_scene(lesson_path, step_b_page):
    old = step_b_page.scene.edit(settings={"h": 0.2}, view={"options": {"lesson.edition": None}})
    assert LessonPage(lesson_path.parent, old).scene == old


def test_card_reports_an_invalid_or_missing_lesson_and_recovers(lesson_path, step_b_page):
    edit_lesson(lesson_path, "h = 0.4", "hh = 0.4")
    broken = LessonPage(lesson_path.parent, step_b_page.scene)
    assert "mine.md cannot be used: in step 2, there is no settings key" in broken.text
    lesson_path.unlink()
    assert "no lesson mine.md" in LessonPage(lesson_path.parent, broken.scene).text
    edit_lesson(lesson_path, "h = 0.4", "h = 0.5")
    repaired = LessonPage(lesson_path.parent, broken.scene)
    assert (repaired.scene.settings.h, "Text." in repaired.text) == (0.5, True)
