import pytest

TABLE = """
## Decision matrix

| Criterion | Self-shedding mesh | Other |
|---|---|---|
| Cost | 4 | 3 |
| Life | 5 | 2 |
| Mass | | 1 |
"""


@pytest.mark.parametrize(("new", "written"), [("Shaken mesh", "Shaken mesh"), ("A | B", "A \\| B")])
def test_rename_follows_a_concept_into_the_matrix(shared, problem, new, written):
    path = problem("hot-gas-filter.ariz.md")
    uri = shared.open(path, path.read_text(encoding="utf-8") + TABLE)
    position = shared.position(uri, "### Self-shed", after=True)
    shared.apply(shared.ask("rename", uri, position=position, newName=new))
    assert "Self-shedding" not in shared.texts[uri] and f"| {written} |" in shared.texts[uri]
