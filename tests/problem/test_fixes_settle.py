"""Taking one quick fix after another, in any order, comes to an end."""

from hypothesis import given, settings
from hypothesis import strategies as st

from ariz.problem.parse import syntax_of
from support.problem_data import PROBLEMS
from support.problems import after, analysed_text

MOST_FIXES = 25
SLIPS = [
    ("onstraints", "onstrainst"),
    ("omponents", "omponnets"),
    ("echanism:", "echansim:"),
    ("method: ariz", "method: arzi"),
    ("gravity, mesh", "gravety, mesh"),
    ("ool: mesh", "ool: sieve 🔥"),
    ("keep duct", "keep chimney"),
    ("pressure drop: 15", "presure drop: 15"),
    ("principle 18", "principle 81"),
    ("39 Productivity", "39 Speed"),
    ("esolves: partly", "esolves: partyl"),
    ("dust, gravity", "dust, magnets"),
    ("\n", "\r\n"),
]


def offered(analysis):
    return [(finding, fix) for finding in analysis.findings for fix in finding.fixes if fix.changes]


@settings(max_examples=30)
@given(
    st.sampled_from(["hot-gas-filter.ariz.md", "hot-gas-filter.ariz.yaml"]),
    st.lists(st.sampled_from(SLIPS), min_size=2, max_size=5, unique=True),
    st.randoms(use_true_random=False),
)
def test_fixes_in_any_order_run_out(name, slips, chance):
    text = (PROBLEMS / name).read_text(encoding="utf-8")
    for right, wrong in slips:
        assert right in text
        text = text.replace(right, wrong)
    analysis, seen = analysed_text(text, syntax_of(name)), {text}
    while fixes := offered(analysis):
        finding, fix = chance.choice(fixes)
        analysis = after(analysis, fix.changes)
        assert not analysis.document.broken
        assert analysis.document.text not in seen and len(seen) < MOST_FIXES, (finding.code, fix.title)
        seen.add(analysis.document.text)
