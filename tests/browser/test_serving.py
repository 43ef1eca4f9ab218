"""The ways to the page: through a forwarded port and in JupyterLab, but not from another site."""

import base64
import json
import random
import socket
import socketserver
import subprocess
import sys
import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from bokeh.util.token import generate_jwt_token, generate_session_id
from websocket import WebSocketConnectionClosedException, create_connection

from halfwave.scene import Scene, ShapeData

CIRCLE = Scene(data=ShapeData(shape="circle", count=500))
PANEL_SERVE = (
    *("-m", "panel", "serve", str(Path(__file__).parents[2] / "viewer" / "app.py")),
    *("--address", "127.0.0.1", "--port", "{port}", "--allow-websocket-origin", "127.0.0.1:{port}"),
)
LONG_LINK_BYTES = 70_000
HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


@contextmanager
def forwarding(port):
    """Gives another port that leads to `port`, as `ssh -L` does."""

    def carry(source, sink):
        with suppress(OSError):
            while data := source.recv(2**16):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def connect(near, *_):
        with socket.create_connection(("127.0.0.1", port)) as far:
            threading.Thread(target=carry, args=(near, far), daemon=True).start()
            carry(far, near)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), connect) as forwarder:
        forwarder.daemon_threads = True
        threading.Thread(target=forwarder.serve_forever, args=(0.05,), daemon=True).start()
        yield forwarder.server_address[1]
        forwarder.shutdown()


def status(address, path, **headers):
    with closing(HTTPConnection(urlsplit(address).netloc)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status


def test_the_page_works_through_a_forwarded_port(open_tab, server):
    with forwarding(urlsplit(server[0]).port) as port:
        tab = open_tab(f"http://localhost:{port}/?scene={CIRCLE.to_link()}")
        tab.enter_text("Wavelength h", "0.3")
        assert tab.wait_for_scene(lambda scene: scene.settings.h).settings.h == 0.3
        tab.close()


@pytest.mark.parametrize("host", ["localhost:9000", "LOCALHOST", "127.0.0.1:9000", "[::1]:9000"])
def test_a_loopback_name_is_answered_at_any_port(server, host):
    assert status(server[0], "/favicon.ico", Host=host, Origin=f"http://{host}") == 200


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("site.example:9000", None),
        ("site.example:9000", "http://site.example:9000"),
        ("localhost.site.example", "http://localhost.site.example"),
        ("localhost:9000", "http://site.example"),
        ("localhost:9000", "http://localhost:8888"),
        ("localhost:9000", "null"),
    ],
)
def test_another_site_gets_neither_the_page_nor_its_socket(server, host, origin):
    (address, log), headers = server, {"Host": host} | ({"Origin": origin} if origin else {})
    assert status(address, "/", **headers) == 403
    assert status(address, "/ws", **headers, **HANDSHAKE) == 403
    assert status(address, "/favicon.ico") == 200  # by when both refusals are in the log
    assert log.read().count("403") == 2


def test_panel_serve_refuses_foreign_hosts_and_origins(start_server):
    with start_server(*PANEL_SERVE) as address:
        assert "Access denied" in read_page(address, Host="site.example:9000")
        assert "Access denied" in read_page(address, Origin="http://site.example")
        assert status(address, "/app/ws", Origin="http://site.example", **HANDSHAKE) == 403
        assert "Opening halfwave" in read_page(address, Host="localhost:9000")

        # After DNS rebinding, a site can open a session by the WebSocket alone, with a token of its own.
        port, token = urlsplit(address).port, generate_jwt_token(generate_session_id())
        with socket.create_connection(("127.0.0.1", port), timeout=120) as connection:
            websocket = create_connection(
                f"ws://site.example:{port}/app/ws", socket=connection, subprotocols=["bokeh", token]
            )
            # Panel 1.12 closes the connection, and Panel 1.9 lets the application refuse it.
            with suppress(WebSocketConnectionClosedException):
                receive_content(websocket)  # the acknowledgement
                for part in ({"msgid": "1", "msgtype": "PULL-DOC-REQ"}, {}, {}):
                    websocket.send(json.dumps(part))
                assert "answers only at localhost" in receive_content(websocket)


def read_page(address, **headers):
    """Panel 1.12 refuses with status 403, but Panel 1.9 with status 200."""
    with closing(HTTPConnection(urlsplit(address).netloc)) as connection:
        connection.request("GET", "/app", headers=headers)
        return connection.getresponse().read().decode()


def receive_content(websocket):
    """A Bokeh message has three frames: header, metadata and content."""
    return [websocket.recv() for _ in range(3)][-1]


@pytest.mark.parametrize("is_warm", [True, False])
def test_panel_serve_opens_a_long_link(open_tab, start_server, is_warm):
    # Random white space, so that the session token, which holds the link, does not compress to nothing.
    padding = "".join(random.Random(0).choices(" \t\r\n", k=LONG_LINK_BYTES * 3 // 4))
    link = base64.urlsafe_b64encode((CIRCLE.model_dump_json() + padding).encode()).decode()
    with start_server(*PANEL_SERVE, *["--warm"] * is_warm) as address:
        if not is_warm:
            assert status(address, "/app") == 200
        tab = open_tab(f"{address}app?scene={link}")
        assert tab.wait_for_scene(lambda _: len(tab.page.url) < LONG_LINK_BYTES).data == CIRCLE.data
        tab.close()


@pytest.mark.parametrize(("repeats", "listens"), [(1, False), (5, True)])
def test_a_refused_cloud_ends_the_command_with_its_sentence(tmp_path, repeats, listens):
    rows = "".join(f"{n},{n**2},{n % 3}\n" for n in range(20))
    (tmp_path / "few.csv").write_text("x,y,z\n" + repeats * rows)
    command = sys.executable, "-m", "halfwave", "app", tmp_path / "few.csv", "--no-browser", "--port", "0"
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (ended.returncode, "halfwave is at" in ended.stdout) == (1, listens)
    assert ended.stderr.splitlines()[-1].startswith("There are too few distinct, complete points (20)")


def test_both_views_run_in_jupyterlab_and_ask_no_other_host(open_tab, start_server, tmp_path, monkeypatch):
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path / "settings"))
    sources = [
        "from halfwave_viewer.tabs import error_maps\nerror_maps.DEFAULT_SIZE = 2\n"
        "import halfwave as hw, halfwave_viewer\nhalfwave_viewer.view(hw.shapes.named('circle').sample(300))",
        "halfwave_viewer.dashboard(hw.shapes.named('circle').sample(500), height=500)",
    ]
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    notebook = {"nbformat": 4, "nbformat_minor": 4, "cells": [blank | {"source": one} for one in sources]}
    notebook["metadata"] = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    (tmp_path / "waves.ipynb").write_text(json.dumps(notebook))
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port={port}", f"--notebook-dir={tmp_path}"),
        *("--IdentityProvider.token=test", "--LabApp.news_url=", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with start_server("-m", "jupyterlab", *options) as address:
        tab = open_tab(
            f"{address}lab/tree/waves.ipynb?token=test",
            size=(1600, 1400),
            waits_until_settled=False,
            blocks_external_requests=True,
        )
        page = tab.page
        page.get_by_text("| Idle").wait_for()
        dot_count = "halfwave.cloud.data.carriers.length - halfwave.cloud.data.nearestDots.length"
        for cell, count in enumerate((300, 500)):
            page.locator(".jp-Cell .cm-content").nth(cell).press("Control+Enter")
            tab.wait_until(f"window.halfwave?.settled && {dot_count} === {count}")
        tab.get_plot().wait_for()
        with tab.expect_new_run():
            tab.enter_text("Wavelength h", "0.3")
        tab.close()
