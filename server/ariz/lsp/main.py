"""`ariz serve`."""

import logging
import os
import sys

from ariz.lsp import actions, commands, lenses, sync
from ariz.lsp.runs import Runs
from ariz.lsp.server import ArizServer


def serve() -> None:
    # The protocol gets the real stdout to itself. A stray print from any library lands in the log.
    protocol = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    server = ArizServer()
    runs = Runs(server)
    commands.register(server, runs)
    for feature in (sync, actions, lenses):
        feature.register(server)
    try:
        server.start_io(stdout=protocol)
    finally:
        runs.stop_all()
