"""A pin in `graph.json` is a path that someone else may have written."""

import pytest

from ariz.memory import recall
from ariz.memory.recall import Standing, Workspace, neighbour
from ariz.store.folder import folder_of
from support.cli import ariz, edit, write
from support.neighbours import DECIDED, KILN, ran


@pytest.fixture
def opened(monkeypatch):
    names, read = [], recall.read_source
    monkeypatch.setattr(recall, "read_source", lambda path: names.append(path.name) or read(path))
    return names


@pytest.fixture
def root(tmp_path):
    (root := tmp_path / "work").mkdir()
    write(tmp_path / "outside.ariz.yaml", "problem: It leaks.")
    return root


@pytest.mark.parametrize(
    ("name", "is_read"),
    [
        ("../inside.ariz.yaml", True),
        ("../../outside.ariz.yaml", False),
        ("../link.ariz.yaml", False),
        ("../up/outside.ariz.yaml", False),
    ],
)
def test_only_a_file_in_the_workspace_is_read(root, opened, name, is_read):
    write(root / "inside.ariz.yaml", "problem: It leaks.")
    (root / "link.ariz.yaml").symlink_to(root.parent / "outside.ariz.yaml")
    (root / "up").symlink_to(root.parent)
    standing = Workspace((root,)).standing(neighbour(root / "pumps" / "new.ariz.yaml", name))
    assert (standing, bool(opened)) == (Standing.OPEN if is_read else Standing.UNSURE, is_read)


def test_a_loop_of_links_is_unsure(root):
    (loop := root / "loop.ariz.yaml").symlink_to(loop)
    assert Workspace((root,)).standing(loop) is Standing.UNSURE


def test_a_run_follows_no_pin_out_of_the_workspace(root, opened):
    ran(root / "old.ariz.yaml", DECIDED)
    new = ran(root / "new.ariz.yaml", KILN)
    edit(folder_of(new) / "graph.json", '"old.ariz.yaml"', '"../outside.ariz.yaml"')
    assert ariz("run", new).status == 0
    assert ariz("export", new, "--as", "html").status == 0
    assert set(opened) == {"old.ariz.yaml"}
