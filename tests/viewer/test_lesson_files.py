"""Parsing and validation of lesson files."""

import re
from pathlib import Path

import pytest

import halfwave as hw
from halfwave.scene import Scene
from halfwave_viewer import serve
from halfwave_viewer.lessons.precomputation import list_lesson_scenes
from halfwave_viewer.lessons.reading import Step, list_lesson_files, read_lesson

HEADER_TEMPLATE = '+++\ntitle = "Mine"\n{}\n+++\n'


def write_lesson(directory, content, encoding="utf-8"):
    (path := directory / "mine.md").write_bytes(content.encode(encoding))
    return path


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    content = HEADER_TEMPLATE.format("settings = { h = 0.2 }") + "Let $ε → 0$."
    plain = read_lesson(write_lesson(tmp_path, content))
    assert read_lesson(write_lesson(tmp_path, content.replace("\n", "\r\n"), "utf-8-sig")) == plain
    assert [step.scene.settings.h for step in plain.steps.values()] == [0.2]


def test_steps_change_a_scene_copied_from_the_page(tmp_path):
    copied = Scene().edit(data={"shape": "torus"}, settings={"h": 0.3})
    steps = '[[steps]]\nlabel = "A"\n[[steps]]\nlabel = "B"\nsettings.h = 0.1'
    header = f'link = "http://127.0.0.1:5006/?scene={copied.to_link()}"\n{steps}'
    lesson = read_lesson(write_lesson(tmp_path, HEADER_TEMPLATE.format(header)))
    assert lesson.steps == {"A": Step(copied), "B": Step(copied.edit(settings={"h": 0.1}))}


def test_display_labels_are_accepted_as_keys(tmp_path):
    options = """{ spectrum.count = 25, "spread.span" = "The run's duration" }"""
    header = f'controls = "wavelength h"\nview = {{ Tab = "Spectrum", options = {options} }}'
    (step,) = read_lesson(write_lesson(tmp_path, HEADER_TEMPLATE.format(header))).steps.values()
    view = {"tab": "spectrum", "options": {"spectrum.count": 25, "spread.span": 1}}
    assert step == Step(Scene().edit(view=view), ("Wavelength h",))


def test_lessons_are_in_the_order_of_their_numbers(tmp_path):
    names = ["1-a.md", "2-b.md", "10-a.md", "week 9.md", "week 10.md"]
    for name in [*names, ".hidden.md"]:
        (tmp_path / name).touch()
    assert [path.name for path in list_lesson_files(tmp_path)] == names


def test_valid_latex_dollar_signs_and_code_are_accepted(tmp_path):
    text = r"\$ `$x` $\{ a \backslash b$, $\begin{cases} 1 & x \\ 2 & y \end{cases}$"
    html = read_lesson(write_lesson(tmp_path, HEADER_TEMPLATE.format("") + text + " for $5")).html
    assert (html.count("<math"), html.count("$")) == (2, 3)


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "[here](javascript:alert(1)) ![picture](https://example.org/a.png)",
        r"$\text{<script>alert(1)</script><img src=x onerror=alert(1)>}$",
        r"$\href{javascript:alert(1)}{x}$ $\style{position:fixed}{x}$",
    ],
)
def test_lesson_html_is_sanitised(tmp_path, text):
    html = read_lesson(write_lesson(tmp_path, HEADER_TEMPLATE.format("") + text)).html
    assert not re.search(r"<(script|img)|<[^>]*(javascript:|onerror|style=|src=)", html)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Only text", "between two lines of"),
        ("+++\nduration = 1\n+++\n", "needs a line like title"),
        (HEADER_TEMPLATE.format("duration = "), "line 3"),
        (HEADER_TEMPLATE.format("settings = { h = -1 }"), "h cannot be -1"),
        (HEADER_TEMPLATE.format("setings = { h = 1 }"), r"no key 'setings' \(did you mean 'settings'"),
        ('+++\ntitel = "Mine"\n+++\n', "no key 'titel'"),
        (
            HEADER_TEMPLATE.format("launch = { start_row = 1, direktion = [1, 0, 0] }"),
            "no launch key 'direktion'",
        ),
        (HEADER_TEMPLATE.format("pinned.settings.cures.node = false"), "no cures key 'node'"),
        (
            HEADER_TEMPLATE.format('[[steps]]\nlabel = "A"\n[[steps]]\nlable = "B"'),
            "step 2, there is no key 'lable'",
        ),
        (
            HEADER_TEMPLATE.format('view.tab = "Eigenvalues"'),
            "no tab 'Eigenvalues'.*choose from error, .*spectrum",
        ),
        (HEADER_TEMPLATE.format("view.options.spread.spam = 1"), "did you mean 'spread.span'"),
        (HEADER_TEMPLATE.format("view.options.spectrum.count = 7"), "choose from 25, 60"),
        (HEADER_TEMPLATE.format('controls = ["Wavelength"]'), "did you mean 'Wavelength h'"),
        (HEADER_TEMPLATE.format("settings = { epsilom = 1 }"), "epsilom"),
        (HEADER_TEMPLATE.format('data = { shape = "teapot" }'), "shape='teapot' is invalid"),
        (HEADER_TEMPLATE.format("[[steps]]\nduration = 1"), "needs a label"),
        (HEADER_TEMPLATE.format("") + r"$\left( x^$", "line 5, the formula"),
        (HEADER_TEMPLATE.format("") + "One\n\ntwo\n$x^$", "line 8, the formula"),
        (HEADER_TEMPLATE.format("") + "x" * 200_000, "larger than"),
    ],
    ids=lambda value: value[-24:],
)
def test_error_names_the_lesson_file_and_the_cause(tmp_path, content, cause):
    write_lesson(tmp_path, content)
    with pytest.raises(hw.HalfwaveError, match=rf"mine\.md.*{cause}"):
        list_lesson_scenes(tmp_path)


def test_server_rejects_an_empty_directory_or_non_utf8_file_before_listening(tmp_path):
    with pytest.raises(hw.HalfwaveError, match="no lesson in"):
        serve(port=0, show=False, lessons=tmp_path)
    write_lesson(tmp_path, HEADER_TEMPLATE.format("") + "Schrödinger", "cp1252")
    with pytest.raises(hw.HalfwaveError, match=r"mine\.md.*not UTF-8"):
        serve(port=0, show=False, lessons=tmp_path)


def test_the_manuals_example_is_a_lesson(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/lessons.md").read_text(encoding="utf-8")
    lesson = read_lesson(write_lesson(tmp_path, re.search("```markdown\n(.*?)```", manual, re.DOTALL)[1]))
    assert [len(step.controls) for step in lesson.steps.values()] == [0, 2]
