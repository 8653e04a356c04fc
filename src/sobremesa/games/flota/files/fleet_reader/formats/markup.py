"""XML and zip archives, read within a budget."""

import io
import zipfile
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml.expatreader import create_parser

from sobremesa.games.flota.files.fleet_reader.limits import Budget

_DEEPEST = 100
_LARGEST_COUNT = 2**31


class _Builder(ContentHandler):
    """Builds a tree whose names have no prefixes, paying for each tag and attribute."""

    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self.tree = TreeBuilder()
        self._pieces = budget.pieces
        self._depth = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self._pieces.spend(1 + len(attrs))
        self._depth += 1
        if self._depth > _DEEPEST:
            raise self._pieces.refusal
        self.tree.start(_local(name), {_local(key): value for key, value in attrs.items()})

    def endElement(self, name: str) -> None:  # noqa: N802
        self._depth -= 1
        self.tree.end(_local(name))

    def characters(self, content: str) -> None:
        self._pieces.spend()
        self.tree.data(content)


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def parse_xml(source: bytes | str, budget: Budget) -> Element:
    """Parse a document, refusing DTDs and so every kind of entity bomb."""
    builder = _Builder(budget)
    parser = create_parser(forbid_dtd=True)
    parser.setContentHandler(builder)
    parser.feed(source.lstrip())
    parser.close()
    return builder.tree.close()


def count_in(element: Element, attribute: str, default: int) -> int:
    """Read an attribute that counts rows, columns or spaces."""
    count = int(element.get(attribute, default))
    if not 0 <= count <= _LARGEST_COUNT:
        raise ValueError(attribute)
    return count


class Archive:
    """The XML parts of an xlsx or ods file. Only those asked for are unpacked."""

    def __init__(self, data: bytes, budget: Budget) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {
            part.filename.lower().replace("\\", "/"): part for part in self._zip.infolist()
        }
        self._budget = budget

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def tree(self, name: str) -> Element:
        """Unpack and parse a part."""
        part = self._parts[name.lower()]
        # Python unpacks the other methods without bound, and no spreadsheet uses them.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile(name)
        self._budget.unpacked.spend(part.file_size)
        with self._zip.open(part) as file:
            return parse_xml(file.read(part.file_size), self._budget)
