"""Restricts a loopback server to same-origin requests, on any forwarded port.

Any site that the user visits can make the browser send requests to loopback. Such a request has that site
as its Origin header or, after DNS rebinding, as its Host header.
"""

from ipaddress import ip_address
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPServerRequest, split_host_and_port
from tornado.routing import Matcher, Rule
from tornado.web import Application, RequestHandler

FORBIDDEN_MESSAGE = (
    "This halfwave answers only at localhost or 127.0.0.1: open it there, or start it with --host."
)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def is_foreign_request(request: HTTPServerRequest) -> bool:
    origin = request.headers.get("Origin")
    is_same_origin = origin is None or origin.partition("://")[2].lower() == request.host.lower()
    return not (is_same_origin and is_loopback(split_host_and_port(request.host)[0]))


class LoopbackServer(HTTPServer):
    """Rejects foreign requests before any other route matches: pages, files and the WebSocket."""

    def initialize(self, application: Application, **options: Any) -> None:  # type: ignore[override]
        application.add_handlers(".*", [Rule(_ForeignRequestMatcher(), _ForbiddenHandler)])
        super().initialize(application, **options)


class _ForeignRequestMatcher(Matcher):
    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return {} if is_foreign_request(request) else None


class _ForbiddenHandler(RequestHandler):
    def prepare(self) -> None:
        self.set_status(403)
        self.finish(FORBIDDEN_MESSAGE)
