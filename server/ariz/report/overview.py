"""The whole analysis for a design review, conclusion first, for readers who know no TRIZ."""

from collections.abc import Collection

from ariz.core.blocks import (
    Block,
    Bullets,
    Heading,
    Inline,
    Notice,
    PageLink,
    Paragraph,
    Strong,
    Table,
    labelled,
    section,
)
from ariz.core.finding import Severity
from ariz.core.origin import Source
from ariz.core.outcome import Outcome
from ariz.core.wording import listed
from ariz.problem.constraints import Kind
from ariz.report.conclusion import conclusion
from ariz.report.stage_page import finding_lines, waiver_lines
from ariz.stages import contradiction
from ariz.stages.concepts.pages import describe
from ariz.stages.engineering import causes, evolution, functions, windows
from ariz.stages.ifr import ideal_sentence
from ariz.stages.physical import demands
from ariz.stages.progress import Analysis
from ariz.stages.records.analysis import Contradiction, Ideal, Physical
from ariz.stages.records.engineering import Causes, Evolution, Functions, Windows
from ariz.stages.records.solution import Concepts, Verification
from ariz.stages.stage import provenance
from ariz.stages.verification import pages
from ariz.stages.verification.stage import today

_CHECKED_BY = {
    Kind.LIMIT: "each concept's figure",
    Kind.KEEP: "what a concept removes or changes",
    Kind.BAN: "what a concept adds or uses",
    Kind.TEXT: "a person",
}


def overview(analysis: Analysis, pages_for: Collection[str] = ()) -> list[Block]:
    """`pages_for` are the stages that have a page to link to."""
    verification = analysis.current(Verification)
    unfinished = [step.key for step in analysis.steps if not step.state.settled]
    draft = (Strong("Draft."), f" Not done yet: {listed(unfinished)}. Results that are out of date are left out.")
    legend = Paragraph(pages.LEGEND if verification.ranked else "")
    return [
        Heading(analysis.situation.title, 1),
        *([Notice(Strong("Confidential"))] if analysis.document.confidential else []),
        *([Notice(draft)] if unfinished else []),
        *conclusion(analysis),
        *_problem(analysis),
        *section("Concepts against constraints", pages.matrix(verification), legend, *pages.margins(verification)),
        *_trade_off(analysis),
        *_concepts(analysis),
        *_left_behind(analysis),
        *_grounds(analysis),
        *_board(analysis, pages_for),
    ]


def _problem(analysis: Analysis) -> list[Block]:
    situation = analysis.situation
    rows = [
        (constraint.text, pages.cell(check) if check.value else "", _CHECKED_BY[constraint.kind])
        for constraint, check in zip(situation.constraints, today(situation), strict=True)
    ]
    shown = slice(None) if any(row[1] for row in rows) else slice(None, None, 2)
    table = Table(("Target", "Today", "Checked by")[shown], [row[shown] for row in rows])
    parts = Paragraph(labelled("Parts", ", ".join(situation.components)) if situation.components else "")
    return section("The problem", Paragraph(situation.header.problem), parts, table)


def _trade_off(analysis: Analysis) -> list[Block]:
    trade_off = analysis.current(Contradiction)
    sharpened = {
        "At its core": demands(analysis.current(Physical)),
        "Ideally": ideal_sentence(analysis.current(Ideal)),
    }
    found = analysis.current(Causes)
    return [
        *section(
            "The trade-off",
            *contradiction.picture(trade_off),
            Bullets(
                [*contradiction.both_sides(trade_off), *(labelled(*pair) for pair in sharpened.items() if pair[1])]
            ),
        ),
        *section(
            "What causes it",
            *causes.picture(found, analysis.situation.title),
            *functions.picture(analysis.current(Functions), analysis.situation),
            level=3,
        ),
        *section("Where the system is heading", *windows.picture(analysis.current(Windows)), level=3),
    ]


def _concepts(analysis: Analysis) -> list[Block]:
    concepts, step = analysis.current(Concepts).concepts, analysis.step("concepts")
    assert step
    ranked = analysis.current(Verification).ranked
    verdicts = {each.index: pages.verdict_text(each) for each in ranked if pages.is_candidate(each)}
    blocks: list[Block] = []
    for at, verdict in (verdicts if ranked else dict.fromkeys(range(len(concepts)), "not verified yet")).items():
        origin = provenance(step.context, ("concepts", at))
        blocks += describe(concepts[at], origin, analysis.current(Contradiction).product, labelled("Verdict", verdict))
    return section("The concepts", *blocks, *evolution.picture(analysis.current(Evolution)))


def _left_behind(analysis: Analysis) -> list[Block]:
    rows: list[tuple[Inline, ...]] = [(each.idea, "tried", each.outcome) for each in analysis.situation.header.tried]
    concepts = analysis.current(Concepts).concepts
    for each in analysis.current(Verification).ranked:
        if not pages.is_candidate(each):
            concept = concepts[each.index]
            failed = [f"{check.constraint}: {pages.detail(check)}" for check in pages.hard_checks(each, Outcome.FAIL)]
            fate = concept.status if each.status == "rejected" else pages.verdict_text(each)
            rows.append(((Strong(each.idea), f" {concept.mechanism}"), fate, "; ".join(failed)))
    return section("Tried, rejected or set aside", Table(("Idea", "What became of it", "Why"), rows))


def _grounds(analysis: Analysis) -> list[Block]:
    current = [step for step in analysis.steps if step.is_current]
    by_model: dict[str, dict[str, None]] = {}
    for step in current:
        for each in step.context.generated.values():
            if each.origin.source is Source.MODEL:
                by_model.setdefault(each.origin.name, {})[step.key] = None
    models = [f"{name} gave answers for {listed(keys)}." for name, keys in by_model.items()]
    assumed = [assumption for step in current for assumption in step.context.assumptions]
    open_findings = [
        finding
        for finding in (*analysis.file_findings, *(each for step in current for each in step.gate_findings))
        if finding.severity is not Severity.INFO and not finding.code.startswith("folder/")
    ]
    return [
        Heading("What this rests on"),
        Paragraph(" ".join(models) or "Everything here is stated in the problem file, or derived from it by rule."),
        *section("Assumed by a model, and not in the problem file", Bullets(assumed), level=3),
        *section("Waived", Bullets(waiver_lines(analysis.waived)), level=3),
        *section("Open findings", Bullets(finding_lines(open_findings)), level=3),
    ]


def _board(analysis: Analysis, pages_for: Collection[str]) -> list[Block]:
    rows = []
    for step in analysis.steps:
        name = f"{step.number}. {step.stage.title}"
        shown = step.summary if step.state.settled else step.reason
        rows.append((PageLink(name, step.page) if step.key in pages_for else name, step.state.value, shown))
    return section("The stages", Table(("Stage", "State", "Result"), rows))
