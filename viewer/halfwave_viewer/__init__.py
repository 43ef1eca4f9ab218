"""The dashboard's public functions. They are imported lazily, because importing Panel is slow."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from halfwave_viewer.notebook import dashboard, view
    from halfwave_viewer.server import serve

__all__ = ["dashboard", "serve", "view"]

_EXPORT_MODULE_NAMES = {"dashboard": "notebook", "serve": "server", "view": "notebook"}


def __getattr__(name: str) -> Any:
    if name not in _EXPORT_MODULE_NAMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_EXPORT_MODULE_NAMES[name]}"), name)
