"""Controls for the wave settings: ε and h always visible, the rest collapsible. Distances use none."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from halfwave.errors import SettingError
from halfwave.propagators import PROPAGATORS
from halfwave.references import has_exact_reference
from halfwave.scene import Launch, Measure, Scene
from halfwave_viewer.session.packet_run import PacketRun
from halfwave_viewer.session.results import RESTART_PLAYBACK, SceneRequest, get_method_settings
from halfwave_viewer.session.session import Session
from halfwave_viewer.widgets.elements import (
    CollapsibleSection,
    Text,
    add_tooltip,
    apply_style,
    create_button,
    create_column,
    create_row,
)
from halfwave_viewer.widgets.fields import FieldFactory, parse_number

SCALE_FIELD_TEXTS = {
    "epsilon": (
        "Kernel ε",
        "How far the kernel reaches, squared. Finite elements have none; setting one gives a kernel",
    ),
    "h": (
        "Wavelength h",
        "The wavelength over 2π. A smaller h is more like a particle, and takes longer to compute",
    ),
}
CURE_FIELD_TEXTS = {
    "nodes": ("Even nodes", "Compute on evenly spaced nodes of the fitted surface, not on the samples"),
    "weights": ("Quadrature weights", "Weight the points so that uneven sampling does not scatter the wave"),
    "dispersion": ("Dispersion cure", "Make every wavelength travel at the same speed"),
    "projection": ("Project the mean", "Put the mean on the fitted surface instead of on the nearest sample"),
    "arc_length": ("Time by arc length", "Correct the lag of a packet that fans out"),
}
PROPAGATOR_CHOICES = {propagator.title: name for name, propagator in PROPAGATORS.items()}
ESTIMATOR_CHOICES = {
    "Mean": "mean",
    "Mean near the peak": "cutoff-mean",
    "Mean in local coordinates": "local-mean",
    "Peak": "peak",
}
KERNEL_CHOICES = {"Gaussian": "gaussian", "Epanechnikov": "epanechnikov", "Triweight": "triweight"}
ENVELOPE_CHOICES = {"Ambient": "ambient", "Local": "local"}
LINE_CHOICES = {"The wave's mean": "mean", "Path of renewed packets": "renewed"}
BOUNDARY_CONDITION_CHOICES = {"Neumann": "neumann", "Dirichlet": "dirichlet"}
SLIDER_EXTENSION_FACTOR = 2.5  # A free wave's h slider extends this factor below the error map's range.
FAN_CHOICES = {"One": 1} | {f"Fan of {count}": count for count in (3, 5, 7, 9)}


class WaveControls(FieldFactory):
    def __init__(self, session: Session) -> None:
        super().__init__(session, enabled=lambda: session.scene.measure is None)
        self._run: PacketRun | None = None
        """The latest run on this cloud. Its automatic values are displayed while the next is computed."""
        self._alpha_text = Text("", "note", "alpha")
        add_tooltip(self._alpha_text, "The exponent in ε = h^(2+α), with both in units of the cloud's size")
        reset = partial(session.edit_scene, settings={"epsilon": None, "h": None})
        self._automatic_button = create_button(
            "Automatic", "Choose ε and h from the data again", reset, "compact"
        )
        self._pin_button = create_button(
            "", "Keep this path on show, to compare it with the next", self._toggle_pin
        )
        self._boundary_field = self.bind_choice(
            "Boundary",
            "At the boundary, the wave's slope is zero (Neumann), or the wave itself (Dirichlet)",
            BOUNDARY_CONDITION_CHOICES,
            "settings.boundary_condition",
            "segments",
        )
        session.add_observer(self._update_controls)
        self.switches = [self._create_method_switch(), self._create_tool_switch()]
        for switch in self.switches:
            apply_style(switch, "compact").sizing_mode = None
        self.layout = create_column(
            *(
                self.bind_number_input(
                    *texts,
                    f"settings.{name}",
                    partial(self._get_run_parameter, name),
                    partial(self._get_slider_range, name),
                    lambda: "none" if self._has_no_epsilon() else "",
                )
                for name, texts in SCALE_FIELD_TEXTS.items()
            ),
            create_row(self._alpha_text, self._automatic_button),
            self._boundary_field,
            self.create_field(
                "tick",
                "Spread freely",
                "Show the free wave. Unticked, the packet is narrowed again after each short segment",
                lambda: self._is_paper() or not self.get_value("effective_settings.cures.relaunch"),
                lambda is_free: session.edit_scene(settings={"cures": {"relaunch": not is_free}}),
                lambda: {"disabled": self._is_paper() or self.get_value("view.swarm")},
            ),
            self.create_field(
                "tick",
                "Classical particle",
                "Run a particle along the surface fitted to the points, beside the wave",
                lambda: self.get_value("view.particle") or self._has_no_exact_reference(),
                self.create_setter("view.particle"),
                lambda: {"disabled": self._has_no_exact_reference()},
            ),
            self.bind_checkbox(
                "Swarm of particles",
                "Let the wave spread freely, under a few hundred classical particles drawn from it",
                "view.swarm",
            ),
            self._pin_button,
            gap=0.7,
        )
        self.sections = [
            CollapsibleSection(
                "Launch",
                "Type the start and the direction, set the duration, or launch a fan",
                self._build_launch_section,
            ),
            CollapsibleSection(
                "Method", "The line, the propagator, the estimator and the rest", self._build_method_section
            ),
        ]

    def _create_method_switch(self) -> Any:
        return self.create_choice(
            "segments",
            "Method",
            "Paper is the published method, exactly. Refined cures its errors, and measures all distances",
            {"Paper": "paper", "Refined": "refined"},
            lambda: "paper" if self._is_paper() and self._enabled() else "refined",
            lambda method: self.session.edit_scene(settings=get_method_settings(method)),
        )

    def _create_tool_switch(self) -> Any:
        return FieldFactory(self.session).create_choice(
            "segments",
            "Tool",
            "What a click does: launch a packet, or send out a ring that measures distances",
            {"Packet": False, "Distances": True},
            lambda: not self._enabled(),
            lambda is_measuring: self.session.edit_scene(
                RESTART_PLAYBACK, measure=Measure() if is_measuring else None
            ),
        )

    def _is_paper(self) -> bool:
        return self.session.scene.settings.method == "paper"

    def _has_no_exact_reference(self) -> bool:
        """Return whether there is no exact geodesic, so the particle is already the reference."""
        result = self.session.current_result
        return bool(result and not has_exact_reference(result.dataset.geometry))

    def _get_run_parameter(self, name: str) -> float | None:
        return getattr(self._run.solver.parameters, name) if self._run else None

    def _get_slider_range(self, name: str) -> tuple[float, float] | None:
        if self._run is None:
            return None
        (low, high), settings = self._run.parameter_ranges[name == "h"], self._run.scene.settings
        is_extended = name == "h" and settings.method == "refined" and settings.reflects_at_boundary
        return low / (SLIDER_EXTENSION_FACTOR if is_extended else 1), high

    def _has_no_epsilon(self) -> bool:
        return self._run is not None and self._run.solver.parameters.epsilon is None

    def _update_controls(self) -> None:
        session, scene = self.session, self.session.scene
        if session.settled_result or not session.current_result:
            self._run = session.settled_result.run if session.settled_result else None
        value = self._get_run_parameter("alpha")
        alpha = "undefined" if value is None else f"{value:.2f}".replace("-", "−")
        note = "Finite elements" if self._has_no_epsilon() else f"α = {alpha if self._run else '…'}"
        self._alpha_text.set_text("Distances set these by themselves." if scene.measure else note)
        has_boundary = self._run is not None and self._run.dataset.geometry.has_boundary
        self._boundary_field.visible = has_boundary and not self._is_paper()
        self._automatic_button.disabled = (
            bool(scene.measure) or scene.settings.epsilon is scene.settings.h is None
        )
        self._pin_button.param.update(
            label="Unpin" if scene.pinned else "Pin this run", disabled=bool(scene.measure)
        )

    def _toggle_pin(self) -> None:
        def pin_scene(request: SceneRequest) -> SceneRequest:
            scene = request.scene
            pinned_scene = Scene(
                data=scene.data, launch=scene.launch, settings=scene.effective_settings, line=scene.line
            )
            return request.edit(pinned=pinned_scene)

        self.session.apply_edit(
            (lambda request: request.edit(pinned=None)) if self.session.scene.pinned else pin_scene
        )

    def _get_launch(self) -> Launch | None:
        """Return the resolved launch of a completed scene, else the requested one, else the displayed one."""
        session = self.session
        displayed_launch = session.current_result and session.current_result.scene.launch
        launches = session.settled_result and displayed_launch, session.scene.launch, displayed_launch
        return next((launch for launch in launches if isinstance(launch, Launch)), None)

    def _edit_launch(self, **changes: Any) -> None:
        if (launch := self._get_launch()) is None:
            raise SettingError("The cloud is still being prepared: type that again once it is on show.")
        self.session.apply_edit(lambda request: request.edit(launch=launch).edit({"time": 0}, launch=changes))

    def _format_start(self) -> str:
        if (launch := self._get_launch()) is None:
            return ""
        if launch.start:
            return ", ".join(f"{component:.12g}" for component in launch.start)
        return str(launch.start_row)

    def _format_direction(self) -> str:
        launch = self._get_launch()
        return ", ".join(f"{component:.6g}" for component in launch.direction) if launch else ""

    def _set_start(self, text: str) -> None:
        numbers = _parse_numbers(text)
        if len(numbers) > 1:
            self._edit_launch(start=numbers)
            return
        if numbers and numbers[0].is_integer() and (display_result := self.session.current_result):
            # Reject a row index beyond the mesh's vertices, which a scene would read as a sample index.
            display_result.dataset.geometry.start(int(numbers[0]))
        self._edit_launch(start_row=numbers[0] if numbers else None)

    def _build_launch_section(self) -> Iterator[Any]:
        yield self.create_field(
            "text",
            "Start",
            "A row of your data, counted from 0, or the coordinates of a point, separated by commas",
            self._format_start,
            self._set_start,
        )
        yield self.create_field(
            "text",
            "Direction",
            "One number for each coordinate, separated by commas",
            self._format_direction,
            lambda text: self._edit_launch(direction=_parse_numbers(text)),
        )
        yield self.bind_number_input(
            "Duration",
            "How long to follow the packet. Clear it for the cloud's default",
            "duration",
            lambda: self._run.scene.duration if self._run else None,
        )
        yield create_row(
            self.bind_choice(
                "Packets", "Launch several packets at once, in a fan of directions", FAN_CHOICES, "fan.count"
            ),
            self.bind_number_input("Fan angle", "The width of the fan, in degrees", "fan.degrees"),
        )

    def _build_method_section(self) -> Iterator[Any]:
        bind_choice, bind_number_input = self.bind_choice, self.bind_number_input
        line_field = bind_choice("Line", "What the line over a free wave is read from", LINE_CHOICES, "line")
        self.session.add_observer(
            lambda: line_field.param.update(
                visible=not (self._is_paper() or self.get_value("effective_settings.uses_relaunch"))
            )
        )
        yield line_field
        yield bind_choice(
            "Propagator", "The equation that moves the wave", PROPAGATOR_CHOICES, "settings.propagator"
        )
        yield bind_choice(
            "Estimator", "How a position is read from the density", ESTIMATOR_CHOICES, "settings.estimator"
        )
        speed_tip = "A Schrödinger packet moves at this speed; a half-wave only changes its wavelength"
        width_tip = "The packet's width at launch. Clear it for the automatic one"
        yield create_row(
            bind_number_input("Speed |ξ|", speed_tip, "settings.speed"),
            bind_number_input(
                "Width", width_tip, "settings.width", partial(self._get_run_parameter, "width")
            ),
        )
        envelope_tip = "Whether the packet is shaped in space or in the tangent plane"
        paper_fields = create_column(
            create_row(
                bind_number_input(
                    "Density λ", "1 removes the effect of uneven sampling, and 0 leaves it in", "settings.lam"
                ),
                bind_number_input(
                    "Shift", "The Tikhonov shift under the half-wave's square root", "settings.shift"
                ),
            ),
            create_row(
                bind_choice(
                    "Kernel", "The weight of an edge against its length", KERNEL_CHOICES, "settings.kernel"
                ),
                bind_choice("Envelope", envelope_tip, ENVELOPE_CHOICES, "settings.coordinates"),
            ),
        )
        refined_fields = create_column(*map(self._create_cure_field, CURE_FIELD_TEXTS), gap=0.5)
        self.session.add_observer(lambda: paper_fields.param.update(visible=self._is_paper()))
        self.session.add_observer(lambda: refined_fields.param.update(visible=not self._is_paper()))
        yield from (paper_fields, refined_fields)

    def _create_cure_field(self, name: str) -> Any:
        return self.create_field(
            "tick",
            *CURE_FIELD_TEXTS[name],
            lambda: self.get_value(f"effective_settings.cures.{name}"),
            self.create_setter(f"settings.cures.{name}"),
            lambda: {"disabled": name == "arc_length" and self.get_value("view.swarm")},
        )


def _parse_numbers(text: str) -> list[float]:
    return [*map(parse_number, text.replace(",", " ").split())]
