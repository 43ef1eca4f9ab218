"""The tabs beside the 3-D view, in the order shown."""

from halfwave.scene import Scene
from halfwave.sweeps import Sweep
from halfwave_viewer.session.results import DisplayResult
from halfwave_viewer.tabs.base import Tab, TabContext
from halfwave_viewer.tabs.convergence import CONVERGENCE, FIXED_COUNT_KEY
from halfwave_viewer.tabs.embedding import EMBEDDING
from halfwave_viewer.tabs.error import ERROR, PATH_ERROR_KEY
from halfwave_viewer.tabs.packet import HUSIMI, PROFILE, SPREAD, SYMBOL
from halfwave_viewer.tabs.propagators import PROPAGATORS
from halfwave_viewer.tabs.spectrum import EIGENFUNCTION_INDEX_KEY, SPECTRUM
from halfwave_viewer.tabs.tuning import TUNING

TABS = (ERROR, TUNING, CONVERGENCE, SPREAD, EMBEDDING, PROPAGATORS, PROFILE, SPECTRUM, SYMBOL, HUSIMI)
OPTIONS = {option.key: option for tab in TABS for option in (*tab.options, *tab.sweep_options)}
HIDDEN_OPTION_KEYS = (
    PATH_ERROR_KEY,
    EIGENFUNCTION_INDEX_KEY,
    FIXED_COUNT_KEY,
    *(f"{tab.name}.{key}" for tab in TABS if tab.build_sweeps for key in ("compare", "stopped")),
)
"""The keys of the options that have no input field."""


def get_active_tab(scene: Scene) -> Tab:
    """Return the active tab of `scene`. In distance mode, Error replaces the tabs that need a packet."""
    tab = next((tab for tab in TABS if tab.name == scene.view.tab), ERROR)
    return tab if tab.supports_distances or not scene.measure else ERROR


def build_active_sweeps(display_result: DisplayResult, scene: Scene) -> dict[str, Sweep]:
    """Return the sweeps of the active tab, or of Tuning if it has none, by file name."""
    sweeps = get_active_tab(scene).build_sweeps or TUNING.build_sweeps
    assert sweeps is not None
    return sweeps(TabContext(display_result, scene.view.options))
