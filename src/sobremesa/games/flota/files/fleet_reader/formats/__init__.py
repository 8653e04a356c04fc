"""Tells a file's format from its content and turns it into sheets, one at a time.

Each format's module is imported only when a file needs it.
"""

import quopri
import re
from collections.abc import Iterator

from sobremesa.games.flota.files.fleet_reader.formats.text import decode, delimited_sheet
from sobremesa.games.flota.files.fleet_reader.limits import Budget
from sobremesa.games.flota.files.fleet_reader.sheet import Sheet
from sobremesa.refusals import Malformed, Refusal

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_ZIP = b"PK\x03\x04"
_SINGLE_FILE_WEB_PAGE = b"MIME-Version:"
_OTHER_DOCUMENTS = (b"%PDF", b"{\\rtf")
_FRAMES = re.compile(rb"(?<=<frame)set", re.IGNORECASE)
_WEB_PAGE = re.compile(r"<(?:html|table|!doctype html)\b", re.IGNORECASE)
_XML_2003 = re.compile(r"<(?:\w{1,20}:)?Workbook\b")
_FLAT_ODS = re.compile(r"<office:document\b")


def sheets_of(data: bytes, budget: Budget) -> Iterator[Sheet]:
    """Yield a file's sheets in order. A later one is not read until it is asked for."""
    try:
        for sheet in _sheets(data, budget):
            budget.sheets.spend()
            yield sheet
    except Refusal:
        raise
    except Exception as error:  # On damaged bytes, parsers raise errors of every class.
        raise Malformed("fleet_file_damaged") from error


def _sheets(data: bytes, budget: Budget) -> Iterator[Sheet]:
    if data.startswith(_COMPOUND_FILE):
        from sobremesa.games.flota.files.fleet_reader.formats.xls import xls_sheets

        return xls_sheets(data, budget)
    if data.startswith(_ZIP):
        return _zipped_sheets(data, budget)
    if data.startswith(_OTHER_DOCUMENTS):
        raise Malformed("fleet_file_unknown_kind")
    if data.startswith(_SINGLE_FILE_WEB_PAGE):
        data = _FRAMES.sub(b"", quopri.decodestring(data))  # It holds the framed sheets too.
    return _text_sheets(decode(data), budget)


def _zipped_sheets(data: bytes, budget: Budget) -> Iterator[Sheet]:
    from sobremesa.games.flota.files.fleet_reader.formats.xml_sheets import (
        Archive,
        ods_sheets,
        xlsx_sheets,
    )

    archive = Archive(data, budget)
    if (folder := archive.workbook_folder) is not None:
        return xlsx_sheets(archive, folder, budget)
    if "content.xml" not in archive:
        raise Malformed("fleet_file_unknown_kind")
    manifest = "META-INF/manifest.xml"
    if manifest in archive and archive.tree(manifest).find(".//encryption-data") is not None:
        raise Malformed("fleet_file_protected")
    return ods_sheets(archive.tree("content.xml"), budget)


def _text_sheets(text: str, budget: Budget) -> Iterator[Sheet]:
    if not text.strip():
        raise Malformed("fleet_file_empty")
    if _XML_2003.search(text):
        from sobremesa.games.flota.files.fleet_reader.formats.xml_sheets import xml_2003_sheets

        return xml_2003_sheets(text, budget)
    if _FLAT_ODS.search(text):
        from sobremesa.games.flota.files.fleet_reader.formats.xml_sheets import (
            ods_sheets,
            parse_xml,
        )

        return ods_sheets(parse_xml(text, budget), budget)
    if _WEB_PAGE.search(text):
        from sobremesa.games.flota.files.fleet_reader.formats.web_page import web_page_sheets

        return web_page_sheets(text, budget)
    return iter([delimited_sheet(text, budget)])
