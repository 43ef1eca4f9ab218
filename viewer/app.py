"""Entry point for `panel serve viewer/app.py --address 127.0.0.1 --warm`."""

from halfwave_viewer.server import open_panel_serve_page

open_panel_serve_page().servable(title="halfwave")
