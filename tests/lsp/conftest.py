import itertools

import pytest

from support.editor import Editor

_NUMBERS = itertools.count()


@pytest.fixture(scope="session")
def shared():
    """One server, with no workspace and no model, for tests that only ask about a buffer."""
    with Editor(None, options={"model": "none"}) as editor:
        yield editor


@pytest.fixture
def buffer(shared, tmp_path):
    """Opens a text, and gives its URI."""
    opened = []

    def open_(text, ending="md"):
        opened.append(shared.open(tmp_path / f"p{next(_NUMBERS)}.ariz.{ending}", text))
        return opened[-1]

    yield open_
    for uri in opened:
        shared.close(uri)


@pytest.fixture
def sample(buffer, problem):
    return lambda name: buffer(problem(name).read_text(encoding="utf-8"), name.rpartition(".")[2])
