"""Puts the server together from its features."""

import logging

from lsprotocol import types

from ariz.lsp import actions, commands, completion, hints, hover, lenses, navigation, outline, rename, sync, watcher
from ariz.lsp.runs import Runs
from ariz.lsp.server import ArizServer


def _is_a_fault(record: logging.LogRecord) -> bool:
    """pygls would log a traceback for a request that was refused with a reason."""
    return getattr(record.exc_info and record.exc_info[1], "code", None) != types.LSPErrorCodes.RequestFailed


def assemble() -> tuple[ArizServer, Runs]:
    logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_a_fault)
    server = ArizServer()
    runs = Runs(server)
    commands.register(server, runs)
    for feature in (sync, actions, lenses, completion, hover, outline, navigation, rename, hints, watcher):
        feature.register(server)
    return server, runs
