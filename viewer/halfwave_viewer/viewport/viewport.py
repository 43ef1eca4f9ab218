"""The 3-D viewport: sends the session's result to the browser, and converts clicks to edits."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from halfwave.arrays import Floats
from halfwave.rendering.film import Film
from halfwave_viewer.component import Component
from halfwave_viewer.session.frames import WaveFrames
from halfwave_viewer.session.packet_run import estimate_wave_errors
from halfwave_viewer.session.results import DisplayResult, ViewState
from halfwave_viewer.session.scheduler import SCHEDULER, Priority
from halfwave_viewer.session.session import Session
from halfwave_viewer.viewport import messages
from halfwave_viewer.viewport.messages import Message, Tool


class StageCanvas(Component):
    """Panel looks a component up in the bundle by the name of its class."""


class Viewport:
    def __init__(self, session: Session, **layout: Any) -> None:
        self.session, self.canvas = session, StageCanvas(margin=0, **layout)
        self.is_deferred = False
        """While true, the browser receives progress and notices but no geometry."""
        self._frame_slot = session.create_job_slot(Priority.CLICK)
        self._error_slot = session.create_job_slot(Priority.VIEW)
        self._estimated_frames: WaveFrames | None = None
        """The frames whose error estimate has been requested."""
        self._last_sent: tuple[DisplayResult, object] | None = None
        self._frames: WaveFrames | None = None
        self._unsent_starts: set[int] = set()
        self._requested_time = 0.0
        """The time whose frames the browser needs first."""
        self._initial_view_state: ViewState = {}
        """All view updates so far, merged, for a browser that connects later."""
        self._view_state_callbacks: deque[Callable[[ViewState], object]] = deque()
        self.canvas.on_msg(lambda event: self.handle_message(event.data))
        session.add_observer(self._update_canvas, early=True)

    def request_view_state(self, callback: Callable[[ViewState], object]) -> None:
        self._view_state_callbacks.append(callback)
        self.canvas.send_message({"kind": "where"})

    def handle_message(self, message: Message) -> None:
        session, result = self.session, self.session.current_result
        with session.report_errors():
            match message:
                case {"kind": "ready"}:
                    self._last_sent = None
                    self._update_canvas()
                case {"kind": "pressed"}:
                    SCHEDULER.expect_click()
                case {"kind": "dismiss"}:
                    session.set_notice()
                case {"kind": "pose", "pose": view_state} if self._view_state_callbacks:
                    self._view_state_callbacks.popleft()(view_state)
                case {"kind": "want", "time": time}:
                    self._stream_frames(time)
                    SCHEDULER.expect_click(0)
                case {"kind": "click"} if result:
                    if message["cloud"] == messages.get_object_id(result.picture):
                        self._handle_click(result, message)

    def _handle_click(self, result: DisplayResult, click: Message) -> None:
        geometry, launch = result.dataset.geometry, result.scene.launch
        assert launch is not None
        spot = click["spot"]
        location = (
            result.picture.display_geometry.interpolate_location(spot["points"], spot["weights"])
            if spot
            else launch.location
        )
        if self.session.scene.measure:
            self.session.set_measure_endpoint(location)
        elif aim := click["aim"]:
            tangent = geometry.tangent(geometry.place(location))
            direction = result.picture.projection.unproject_direction(aim["arrow"], tangent, aim["sight"])
            self.session.launch_packet(location, direction)

    def _update_canvas(self) -> None:
        session, result = self.session, self.session.result
        if self.is_deferred or not self.canvas.is_ready:
            self._initial_view_state = {**self._initial_view_state, **(result.view_update if result else {})}
            result = None
        if not self.canvas.is_ready:
            return
        measure_tool: Tool = "target" if session.awaits_target else "source"
        tool: Tool = measure_tool if session.scene.measure else "launch"
        self.canvas.send_if_changed(messages.encode_appearance(session.scene.view, tool))
        if result and self._last_sent != (result, session.overlay) and (film := session.film):
            self._send_result(result, film)
        self._send_errors()
        activity, fraction = next(iter(session.progress.values()), ("", None))
        if self.is_deferred and session.result and not activity:
            activity = "Laying out the plots"
        self.canvas.send_if_changed(
            {"kind": "status", "activity": activity, "fraction": fraction, "notice": session.status_message}
        )

    def _send_result(self, result: DisplayResult, film: Film) -> None:
        previous = self._last_sent and self._last_sent[0]
        self._last_sent = result, self.session.overlay
        view_update = {} if previous is result else result.view_update
        self._initial_view_state = {**self._initial_view_state, **view_update}
        if not (previous and previous.picture is result.picture):
            self.canvas.send_message(messages.encode_cloud(result.picture))
            self._frames = None
        frames = result.dataset.get_frames(film, result.picture)
        view_update = view_update if previous else self._initial_view_state
        self.canvas.send_message(messages.encode_film(result, film, frames, view_update))
        if frames is not self._frames:
            self._frame_slot.cancel()
            self._error_slot.cancel()
            self._frames, self._estimated_frames = frames, None
            self._unsent_starts = set(frames.list_chunk_starts() if frames else ())
        if "time" in view_update or (previous and previous.is_preview and previous.frames is None):
            self._stream_frames(view_update.get("time", 0))
        elif self._unsent_starts and not self._frame_slot.is_busy:
            # Only the browser knows which frames it needs first.
            SCHEDULER.expect_click()

    def _stream_frames(self, time: float) -> None:
        self._requested_time, frames, unsent_starts = time, self._frames, self._unsent_starts
        if frames is None or self._frame_slot.is_busy:
            return

        def find_next_start() -> int | None:
            starts = frames.list_chunk_starts(self._requested_time)
            return next((start for start in starts if start in unsent_starts), None)

        def iterate_chunks() -> Iterator[Message]:
            while (start := find_next_start()) is not None:
                unsent_starts.remove(start)
                yield messages.encode_chunk(frames, start)

        remaining, first_start = iterate_chunks(), frames.list_chunk_starts(time)[0]
        if first_start in unsent_starts and frames.is_chunk_cached(first_start):
            # Send it now, avoiding a thread switch.
            self.canvas.send_message(next(remaining))
        self._frame_slot.stream_job(remaining, self.canvas.send_message, self._send_errors)

    def _send_errors(self) -> None:
        """Estimate and send the wave errors after the paths and all frames, so as to delay neither."""
        result, film, frames = self.session.settled_result, self.session.film, self._frames
        is_sent = self._last_sent == (result, self.session.overlay) and not (
            self._unsent_starts or self._frame_slot.is_busy
        )
        if result and film and frames and is_sent and frames is not self._estimated_frames:
            self._estimated_frames = frames
            self._error_slot.run_job(
                partial(estimate_wave_errors, result.dataset, film), partial(self._send_estimate, frames)
            )

    def _send_estimate(self, frames: WaveFrames, errors: Floats | None) -> None:
        if errors is not None:
            self.canvas.send_message(messages.encode_errors(frames, errors))
