"""The gate that every request passes: its language, where it comes from, its size and its rate."""

import ipaddress
import os
import socket
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sobremesa import clock
from sobremesa.locale import LANGUAGES, language, speaking
from sobremesa.refusals import Busy, Forbidden, Refusal, TooLarge
from sobremesa.web.replies import refusal_response

LANGUAGE_COOKIE = "lang"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "media-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
MAX_BODY_BYTES = 64 * 1024
MAX_MESSAGE_BYTES = 4 * 1024

# By address. A hall behind one router loads its pages at once, then marks hundreds a second.
BURST, PER_SECOND = 5000, 1000

_REMEMBERED = 10_000


def address_of(connection: HTTPConnection) -> str:
    """Return the address that a request comes from."""
    return connection.client.host if connection.client else ""


def is_local(connection: HTTPConnection) -> bool:
    """Say whether a request comes from the serving computer, under its loopback address."""
    name = _host_name(connection.headers.get("host", ""))
    return _is_loopback(address_of(connection)) and (name == "localhost" or _is_loopback(name))


class Gate:
    """ASGI middleware. It keeps other web sites from driving the parlour through a browser."""

    def __init__(self, app: ASGIApp, body_limits: Mapping[str, int | None]) -> None:
        self._app, self._body_limits = app, body_limits
        self._language = language()
        self._throttle = Throttle()
        own = socket.gethostname().lower()
        extra = os.environ.get("SOBREMESA_HOSTS", "").lower().replace(",", " ").split()
        self._names = {"localhost", own, f"{own.split('.')[0]}.local", *extra}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Let a request through in its caller's language, or refuse it."""
        connection = HTTPConnection(scope)
        with speaking(self._language_of(connection)):
            try:
                self._check(connection)
                if scope["type"] == "http":
                    limit = self._body_limits.get(scope["path"], MAX_BODY_BYTES)
                    if limit is not None:  # Else the route reads it, once it knows who is asking.
                        receive = await _whole_body(connection, receive, limit)
                    scope = _as_json(scope)
            except Refusal as refusal:
                if scope["type"] == "http":
                    await refusal_response(refusal)(scope, receive, send)
                else:
                    await send({"type": "websocket.close"})
                return
            if scope["type"] == "http":
                send = _with_headers(connection, send)
            await self._app(scope, receive, send)

    def _language_of(self, connection: HTTPConnection) -> str:
        """Pages are in the parlour's language until a visitor picks one; programs just ask."""
        asked = [connection.query_params.get("lang"), connection.cookies.get(LANGUAGE_COOKIE)]
        if connection.scope["path"].startswith("/api/"):
            accepted = connection.headers.get("accept-language", "").lower().split(",")
            asked += [each.strip()[:2] for each in accepted]
        return next((each for each in asked if each in LANGUAGES), self._language)

    def _check(self, connection: HTTPConnection) -> None:
        host = connection.headers.get("host", "")
        name = _host_name(host)
        if name not in self._names and _address(name) is None:  # DNS rebinding needs a name.
            raise Forbidden("foreign_host")
        origin = connection.headers.get("origin")
        if origin is not None and origin.lower() != f"http://{host.lower()}":
            raise Forbidden("foreign_origin")
        if not self._throttle.admits(address_of(connection), clock.now()):
            raise Busy("too_many_requests")


def _host_name(host: str) -> str:
    try:
        parts = urlsplit(f"//{host}")
        whole = parts.netloc == host and parts.username is None and parts.port != 0
    except ValueError:
        return ""
    return (parts.hostname or "") if whole else ""


def _address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


def _is_loopback(text: str) -> bool:
    address = _address(text)
    return address is not None and address.is_loopback


async def _whole_body(connection: HTTPConnection, receive: Receive, limit: int) -> Receive:
    """Read a body that is within the limit, and return a `receive` that hands it over."""
    declared = connection.headers.get("content-length", "")
    size = int(declared) if declared.isdecimal() else 0
    body = bytearray()
    while max(size, len(body)) <= limit:
        message = await receive()
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= limit:
            pending = [{**message, "body": bytes(body)}]

            async def again(pending: list[dict[str, object]] = pending) -> Message:
                return pending.pop() if pending else await receive()

            return again
    raise TooLarge("body_too_large", kilobytes=limit // 1024)


def _as_json(scope: Scope) -> Scope:
    """Take a body as JSON whatever it is labelled: `curl -d` and urllib call it a form."""
    others = [header for header in scope["headers"] if header[0] != b"content-type"]
    return {**scope, "headers": [*others, (b"content-type", b"application/json")]}


def _with_headers(connection: HTTPConnection, send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            static = connection.scope["path"].startswith("/static/")
            headers = list(message.get("headers", ()))
            if (b"content-type", b"application/json") not in headers:  # Only pages need these.
                policy = _POLICY.format(host=connection.headers["host"]).encode()
                headers += [
                    (b"content-security-policy", policy),
                    (b"referrer-policy", b"same-origin"),
                ]
            message["headers"] = [
                *headers,
                *_HEADERS,
                (b"cache-control", b"no-cache" if static else b"no-store"),
                (b"sobremesa-time", b"%.3f" % clock.now()),  # Pages set their clocks by it.
            ]
        await send(message)

    return sending


@dataclass
class Throttle:
    """A token bucket for each address, kept as the time at which it will be full again."""

    burst: int = BURST
    per_second: float = PER_SECOND
    full_at: dict[str, float] = field(default_factory=dict)

    def admits(self, address: str, now: float) -> bool:
        """Count a request, unless it is one too many."""
        full_at = max(self.full_at.get(address, now), now) + 1 / self.per_second
        if full_at - now > self.burst / self.per_second:
            return False
        if len(self.full_at) > _REMEMBERED:
            self.full_at = {other: at for other, at in self.full_at.items() if at > now}
        self.full_at[address] = full_at
        return True
