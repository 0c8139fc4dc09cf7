"""`ariz serve`."""

import gc
import logging
import os
import sys

from lsprotocol import types

from ariz.lsp import actions, commands, completion, hints, hover, lenses, navigation, outline, rename, sync, watcher
from ariz.lsp.runs import Runs
from ariz.lsp.server import ArizServer


def _is_a_fault(record: logging.LogRecord) -> bool:
    """pygls would log a traceback for a request that was refused with a reason."""
    return getattr(record.exc_info and record.exc_info[1], "code", None) != types.LSPErrorCodes.RequestFailed


def serve() -> None:
    # The protocol gets the real stdout to itself. A stray print from any library lands in the log.
    protocol = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_a_fault)
    server = ArizServer()
    runs = Runs(server)
    commands.register(server, runs)
    for feature in (sync, actions, lenses, completion, hover, outline, navigation, rename, hints, watcher):
        feature.register(server)
    # What is loaded by now stays, and one re-check is no reason to look for garbage many times.
    gc.freeze()
    gc.set_threshold(10_000)
    try:
        server.start_io(stdout=protocol)
    finally:
        runs.stop_all()
