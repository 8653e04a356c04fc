"""The pages of Hundir la Flota."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from sobremesa.tables.table import Table
from sobremesa.web.pages import page

router = APIRouter(include_in_schema=False)


def table_page(request: Request, table: Table) -> Response:
    """Show a table to whoever has its address."""
    return page(request, "flota/table.html", code=table.snapshot.row.code)
