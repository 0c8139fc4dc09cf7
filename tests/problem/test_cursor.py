from pathlib import Path

import pytest

from ariz.problem.cursor import cursor_at, path_at
from ariz.problem.document import Syntax
from ariz.problem.parse import parse, syntax_of
from ariz.stages.methods import ROOT

PROBLEMS = Path(__file__).parents[1] / "problems"
TC = ("contradiction",)
CONCEPT = ("concepts", 0)


def at_caret(marked, syntax, newline="\n"):
    marked = marked.replace("\n", newline)
    text = marked.replace("^", "")
    cursor = cursor_at(parse(text, syntax, ROOT), marked.index("^"))
    return cursor.path, cursor.on_key, cursor.span.of(text)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("marked", "path", "on_key", "typed"),
    [
        ("^", (), True, ""),
        ("problem: x\ncompo^", (), True, "compo"),
        ("com^ponents: [a]", (), True, "components"),
        ("method: ^", ("method",), False, ""),
        ("method: eng^  # which\n", ("method",), False, "eng"),
        ("contradiction:\n  tool: mesh\n  impr^\nifr:\n", TC, True, "impr"),
        ("contradiction:\n  tool: mesh\n  ^\n", TC, True, ""),
        ("TC:\n  Tool: mesh, du^", (*TC, "tool"), False, "du"),
        ('contradiction:\n  state: "fi^', (*TC, "state"), False, "fi"),
        ("bad: [\ncontradiction:\n  tool: [mesh, du^", (*TC, "tool"), False, "du"),
        ("contradiction: {tool: mesh, sta^}", TC, True, "sta"),
        ("contradiction: {tool: mesh, state: f^}", (*TC, "state"), False, "f"),
        ("constraints:\n- a\n- mass, dry^", ("constraints",), False, "mass, dry"),
        ("components:\n  - a\n  - pu^", ("components", 1, "name"), False, "pu"),
        ("concepts:\n  - id^", CONCEPT, True, "id"),
        ("concepts:\n  - idea: a\n  - idea: b\n    mech^", ("concepts", 1), True, "mech"),
        ("concepts:\n  - idea: a\n    uses:\n      - gr^", (*CONCEPT, "uses"), False, "gr"),
        ("concepts:\n  - idea: a\n    values:\n      pres^", (*CONCEPT, "values"), True, "pres"),
        ("concepts:\n  - idea: a\n    values:\n      mass: 2^", (*CONCEPT, "values", "mass"), False, "2"),
        ("problem: >\n  The pump: leaks\n  and^", ("problem",), False, "and"),
    ],
)
def test_yaml_cursor(marked, path, on_key, typed, newline):
    assert at_caret(marked, Syntax.YAML, newline) == (path, on_key, typed)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("marked", "path", "on_key", "typed"),
    [
        ("^", (), True, ""),
        ("# Pump\n\n## Compo^", (), True, "Compo"),
        ("# Pump\n\n## ^\n", (), True, ""),
        ("# Pump\n\n## Parts\n- a\n\n## Re^\n", (), True, "Re"),
        ("# Pu^", ("title",), False, "Pu"),
        ("# Pump\n\n**Par^", (), True, "Par"),
        ("# Pump\n\n**Par^ts:** a", (), True, "Parts"),
        ("# Pump\n\nIt leaks when hot, and^", ("problem",), False, "It leaks when hot, and"),
        ("---\nmeth^", (), True, "meth"),
        ("---\nmethod: e^\n---\n", ("method",), False, "e"),
        ("## Contradiction\n- Tool: a\n- Impr^\n- State: b", TC, True, "Impr"),
        ("## Contradiction\n- Tool: a\n- ^", TC, True, ""),
        ("## Contradiction\n- Tool: a\n-^", TC, True, ""),
        ("## Contradiction\n- Tool: ^", (*TC, "tool"), False, ""),
        ("## Contradiction\n- Tool:^", (*TC, "tool"), False, ""),
        ("## Contradiction\n- Tool: mesh, du^", (*TC, "tool"), False, "du"),
        ("## Contradiction\n- Tool: me^sh, duct", (*TC, "tool"), False, "mesh"),
        ("## Contradiction\n- Tool: mesh, ^", (*TC, "tool"), False, ""),
        ("## Contradiction\n- **Improving parameter:** 14 Str^", (*TC, "improving_parameter"), False, "14 Str"),
        ("## Contradiction\n```yaml\ntool: a\nsta^\n```", TC, True, "sta"),
        ("## Concepts\n### A\n```yaml\nad^\n```", CONCEPT, True, "ad"),
        ("## Risk\n- Comp^", ("risk",), True, "Comp"),
        ("## Today\n- ma^", ("current",), True, "ma"),
        ("## Resources\n- Subs^", ("resources",), True, "Subs"),
        ("## Resources\n- Field: heat, gra^", ("resources", "field", 1, "name"), False, "gra"),
        ("## Requirements\n- keep du^", ("constraints",), False, "keep du"),
        ("## Concepts\n### A\n- Mech^", CONCEPT, True, "Mech"),
        ("## Concepts\n### A\n- Mechanism: It^", (*CONCEPT, "mechanism"), False, "It"),
        ("## Concepts\n### A\n- Values:\n  - pres^", (*CONCEPT, "values"), True, "pres"),
        ("## Concepts\n### A\n- Values:\n  - mass: 2^", (*CONCEPT, "values", "mass"), False, "2"),
        ("## Concepts\n### A\n- Uses:\n  - gr^", (*CONCEPT, "uses"), False, "gr"),
        ("## Functions\n| Subject | Kind |\n|-|-|\n| pin | har^ |", ("functions", 0, "kind"), False, "har"),
    ],
)
def test_markdown_cursor(marked, path, on_key, typed, newline):
    assert at_caret(marked, Syntax.MARKDOWN, newline) == (path, on_key, typed)


@pytest.mark.parametrize("name", ["bicycle-chain.ariz.md", "bicycle-chain.ariz.yaml", "infusion-patch.ariz.md"])
def test_a_file_that_is_being_typed_always_has_a_cursor(name):
    text = (PROBLEMS / name).read_text(encoding="utf-8")
    for end in range(0, len(text), 41):
        cursor = cursor_at(parse(text[:end], syntax_of(name), ROOT), end)
        assert cursor.span.holds(end)
        assert ROOT.at(cursor.path) is not None


@pytest.mark.parametrize("name", ["hot-gas-filter.ariz.md", "hot-gas-filter.ariz.yaml"])
def test_path_at_finds_the_deepest_place(name):
    text = (PROBLEMS / name).read_text(encoding="utf-8")
    document = parse(text, syntax_of(name), ROOT)
    assert path_at(document, text.index("hopper", text.index("springs, hopper"))) == ((*CONCEPT, "adds", 1), False)
    assert path_at(document, text.lower().index("worsens") + 2) == ((*TC, "worsens"), True)
    assert path_at(document, text.index("pressure drop: 15")) == ((*CONCEPT, "values", "pressure drop"), True)
    assert path_at(document, text.index("Self-shedding")) == ((*CONCEPT, "idea"), False)
    assert path_at(parse("\n\n", syntax_of(name), ROOT), 1) is None
