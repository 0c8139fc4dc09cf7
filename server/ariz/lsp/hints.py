"""Inlay hints: the name behind a bare parameter, principle or standard number."""

import re

from lsprotocol import types

from ariz.lsp.mentions import texts
from ariz.lsp.server import ArizServer
from ariz.problem.document import Form
from ariz.problem.keys import Refers
from ariz.triz.naming import Misnamed, read_operator, read_parameter

_BARE = re.compile(r"[^\d(\[]{0,30}\d[\d.]*")


def _name(text: str, refers: Refers | None) -> str:
    if refers not in (Refers.PARAMETER, Refers.OPERATOR) or not _BARE.fullmatch(text):
        return ""
    read = read_parameter(text) if refers is Refers.PARAMETER else read_operator(text)
    return "" if isinstance(read, Misnamed) else read.name


def register(server: ArizServer) -> None:
    @server.feature(types.TEXT_DOCUMENT_INLAY_HINT)
    def hints(params: types.InlayHintParams) -> list[types.InlayHint]:
        if (snapshot := server.problem(params.text_document.uri)) is None:
            return []
        document, shown = snapshot.document, snapshot.positions.span(params.range)
        return [
            types.InlayHint(snapshot.positions.position(place.value.end), name, padding_left=True)
            for path, text in texts(document)
            if (place := document.places[path]).form is not Form.DERIVED and shown.holds(place.value.end)
            if (key := document.root.at(path)) and (name := _name(text, key.about.refers))
        ]
