import pytest

from ariz.engine.analyse import read_problem
from support.cli import trace
from support.editor import Editor
from support.mock_models import MockGemini
from support.neighbours import APPROVED, DECIDED, KILN, REJECTED, UNSOLVED, ran, stated
from support.scripted import reply


def lenses(editor, uri):
    return {each["command"]["title"]: each["command"] for each in editor.ask("codeLens", uri)}


def test_a_lens_says_why_a_problem_is_alike_and_opens_or_borrows_from_it(tmp_path):
    old, new = ran(tmp_path / "a" / "old.ariz.yaml", DECIDED), stated(tmp_path / "b" / "new.ariz.yaml", KILN)
    with Editor(tmp_path, options={"extended": True}) as editor:
        uri = editor.open(new)
        editor.run("ariz.runAll", uri)
        editor.wait_for("ariz/board", lambda board: board["uri"] == uri and board["stages"][-1]["column"] == "Done")
        found = lenses(editor, uri)
        assert any(title.startswith("Like “Old filter”: the same trade-off") and "mesh" in title for title in found)
        assert not any(REJECTED in title for title in found)
        assert (
            "Old filter" in editor.ask("hover", uri, position=editor.position(uri, "Kiln screen"))["contents"]["value"]
        )
        editor.execute(found["Open"]["command"], *found["Open"]["arguments"])
        assert editor.wait_for("window/showDocument")["uri"] == old.as_uri()

        borrow = found[f"Borrow “{APPROVED}” (approved there)"]
        other = editor.open(old, f"confidential: true\n{old.read_text(encoding='utf-8')}")
        editor.execute(borrow["command"], *borrow["arguments"])
        editor.wait_for("window/showMessage", lambda params: "nothing is borrowed" in params["message"])
        editor.close(other)

        diagnostics = editor.edit_by(borrow["command"], *borrow["arguments"])
        assert not [each for each in diagnostics if each["severity"] == 1]
        concept = read_problem(new, editor.texts[uri]).data["concepts"][-1]
        assert concept.keys() == {"idea", "mechanism", "operator", "adds", "resolves"}
        assert (concept["idea"], concept["resolves"]) == (APPROVED, "unknown (proposed, borrowed from old filter)")
        assert f"Borrow “{APPROVED}” (approved there)" not in lenses(editor, uri)


@pytest.mark.parametrize("shares", [False, True])
def test_recalled_text_reaches_a_remote_model_only_by_the_setting(tmp_path, shares):
    ran(tmp_path / "old.ariz.yaml", DECIDED)
    new = stated(tmp_path / "new.ariz.yaml", UNSOLVED)
    options, answers = {"extended": True, "shareMemory": shares}, {"ariz/consent": lambda _: True}
    with MockGemini(reply) as mock, Editor(tmp_path, mock.env, options, answers=answers) as editor:
        editor.run("ariz.runAll", editor.open(new))
    assert trace(new)["memory_sources"] == ["old.ariz.yaml"]
    assert mock.calls and any(REJECTED in call.prompt for call in mock.calls) == shares
