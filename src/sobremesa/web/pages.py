"""Rendering pages: a template, the data that its script starts from, and its script's messages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache

from fastapi import APIRouter, Request
from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
)
from starlette.requests import HTTPConnection
from starlette.responses import Response
from typing_extensions import TypedDict

from sobremesa import __version__
from sobremesa.engine.messages import Json
from sobremesa.locale import LANGUAGES, SOURCE_LANGUAGE, _, catalogue, language, ngettext
from sobremesa.registry import all_games
from sobremesa.tables.names import MAX_NAME
from sobremesa.tables.table import Table
from sobremesa.tables.tokens import read_code
from sobremesa.web.gate import LANGUAGE_COOKIE, is_local

_GAMES = {game.name: game for game in all_games()}
_TEMPLATES = {
    name: FileSystemLoader(game.folder / "web/templates") for name, game in _GAMES.items()
}
_A_YEAR = 365 * 24 * 3600

_templates = Environment(
    loader=ChoiceLoader([PackageLoader("sobremesa.web"), PrefixLoader(_TEMPLATES)]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"_": _, "ngettext": ngettext, "version": __version__, "heading": ""}
_templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}


TablePage = Callable[[Request, Table], Response]
Words = dict[str, str]  # As `translated` gives them.


class PageBoot(TypedDict):
    """What every page's scripts start from.

    `code` is empty unless it is a table's page, and `parent` unless another table opened that one.
    """

    code: str
    parent: str
    local: bool
    max_name: int
    messages: dict[str, str | list[str]]


@dataclass(frozen=True)
class Pages:
    """A game in the browser. Its `web` folder also has its `templates` and its `static` files.

    Attributes:
        router: Its own routes, among them `/NAME`, where its card on the front page leads.
        table: The page at a table's short address.
        host: The page at `/CODE/anfitrion`, if its tables have a host.
        projector: The page at `/CODE/proyector`, where such a table is watched.
        types: The `boot` data and replies of its own that its scripts need types for.
        title: What a table is called in lists, if not by its game's title.
        body_limits: The paths that take a larger body than others, and how many bytes.
        front: A template for the top of the front page.
        escort: A template for every page of the tables that its own tables open.
    """

    router: APIRouter
    table: TablePage
    types: tuple[type, ...] = ()
    host: TablePage | None = None
    projector: TablePage | None = None
    title: Callable[[Table], str] = lambda _table: ""
    body_limits: Mapping[str, int] = field(default_factory=dict)
    front: str = ""
    escort: str = ""


def page(
    request: HTTPConnection,
    template: str,
    boot: Mapping[str, object],
    status: int = 200,
    **data: object,
) -> Response:
    """Render `area/name.html`. The template gets `boot` and `data`; its scripts, `boot` alone."""
    area = template.partition("/")[0]
    shared: PageBoot = {
        "code": read_code(request.path_params.get("code", "")),
        "parent": getattr(request.state, "parent", ""),
        "local": is_local(request),
        "max_name": MAX_NAME,
        "messages": _script_messages(language(), area),
    }
    boot = {**shared, **boot}
    html = _templates.get_template(template).render(
        boot | data,
        area=area,
        game=_GAMES.get(area),
        games=_GAMES.values(),
        lang=language(),
        boot=boot,
        in_language=lambda other: f"?{request.url.include_query_params(lang=other).query}",
    )
    response = Response(html, status, media_type="text/html")
    if (chosen := request.query_params.get("lang")) in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, chosen, max_age=_A_YEAR, samesite="lax")
    return response


def translated(words: Mapping[str, str] | Mapping[int, str]) -> Words:
    """Translate a table of words, to hand it to a page."""
    return {str(key): _(message) for key, message in words.items()}


@cache
def _script_messages(chosen: str, area: str) -> Json:
    """Pick the translations that an area's scripts use, by where the catalogue found them."""
    if chosen == SOURCE_LANGUAGE:
        return {}
    folders = (f"games/{area}/web/static/", "web/static/")
    return {
        message.id if isinstance(message.id, str) else message.id[0]: message.string
        for message in catalogue(chosen)
        if any(path.startswith(folders) for path, _line in message.locations)
    }
