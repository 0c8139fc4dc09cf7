"""Findings in reading order, each with its place in the text."""

from collections.abc import Iterable
from typing import NamedTuple

from ariz.core.finding import Finding, Gate, Severity
from ariz.core.text import Span
from ariz.problem.document import Document

TOO_MANY = Gate(
    "file/too-many-findings",
    Severity.INFO,
    "At most 500 findings are shown for a file, errors first.",
    "More would only slow the editor down.",
    "Mend those shown, and the rest will appear.",
    waivable=False,
)
MOST_FINDINGS = 500
_GRAVITY = {Severity.ERROR: 0, Severity.WARNING: 1, Severity.INFO: 2}


class Placed(NamedTuple):
    finding: Finding
    span: Span


def placed(findings: Iterable[Finding], document: Document) -> list[Placed]:
    gravest = sorted(findings, key=lambda finding: _GRAVITY[finding.severity])
    shown = [Placed(each, each.span or document.locate(each.path)) for each in gravest[:MOST_FINDINGS]]
    shown.sort(key=lambda each: each.span.start)
    if (hidden := len(gravest) - MOST_FINDINGS) > 0:
        shown.append(Placed(TOO_MANY.at((), f"{hidden} more findings aren't shown."), document.title_span))
    return shown
