"""Rendering pages: a template, the data that its script starts from, and its script's messages."""

import gzip
from collections.abc import Mapping
from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined
from starlette.requests import HTTPConnection
from starlette.responses import Response

from sobremesa import __version__
from sobremesa.engine.messages import Json
from sobremesa.locale import LANGUAGES, SOURCE_LANGUAGE, _, catalogue, language, ngettext
from sobremesa.registry import GAMES
from sobremesa.web.gate import LANGUAGE_COOKIE, is_local
from sobremesa.words.parlour import TITLES

_A_YEAR = 365 * 24 * 3600

_templates = Environment(
    loader=ChoiceLoader(
        [
            PackageLoader("sobremesa.web"),
            PrefixLoader({game: PackageLoader(f"sobremesa.games.{game}.web") for game in GAMES}),
        ]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"_": _, "ngettext": ngettext, "version": __version__, "titles": TITLES}
_templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}


def page(request: HTTPConnection, template: str, status: int = 200, **data: object) -> Response:
    """Render `area/name.html`. `data` goes to the template, and to its script as `boot`."""
    area = template.partition("/")[0]
    data |= {"local": is_local(request)}
    boot = data | {"messages": _script_messages(language(), area)}
    html = _templates.get_template(template).render(
        data,
        area=area,
        lang=language(),
        boot=boot,
        in_language=lambda other: f"?{request.url.include_query_params(lang=other).query}",
    )
    body, headers = html.encode(), {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers = gzip.compress(body, 6), headers | {"Content-Encoding": "gzip"}
    response = Response(body, status, headers, "text/html")
    if (chosen := request.query_params.get("lang")) in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, chosen, max_age=_A_YEAR, samesite="lax")
    return response


def translated(words: Mapping[str, str] | Mapping[int, str]) -> dict[str, str]:
    """Translate one of the tables in `sobremesa.words`, to hand it to a page."""
    return {str(key): _(message) for key, message in words.items()}


@cache
def _script_messages(chosen: str, area: str) -> Json:
    """Pick the translations that an area's scripts use, by where the catalogue found them."""
    if chosen == SOURCE_LANGUAGE:
        return {}
    folders = (f"games/{area}/web/static/", f"web/static/{area}/", "web/static/shared/")
    return {
        message.id if isinstance(message.id, str) else message.id[0]: message.string
        for message in catalogue(chosen)
        if any(path.startswith(folders) for path, _line in message.locations)
    }
