"""The report's first screen: what to build, the fallback, the largest unknown, and what to test first."""

from ariz.core.blocks import Block, Bullets, Heading, Paragraph, Strong, labelled
from ariz.core.evidence import Evidence
from ariz.core.outcome import Outcome
from ariz.core.state import State
from ariz.core.wording import in_sentence, listed, sentence
from ariz.problem.constraints import Constraint, Kind
from ariz.report.stage_page import question_lines
from ariz.stages.progress import Analysis
from ariz.stages.records.solution import Concept, Concepts, Verdict, Verification, Verified
from ariz.stages.verification.pages import detail, hard_checks, is_candidate, verdict_text

# A missing figure is a larger gap than a judgement that somebody has yet to write down.
_GAP_ORDER = (Kind.LIMIT, Kind.BAN, Kind.KEEP, Kind.TEXT)


def _largest_unknown(verified: Verified, concept: Concept, constraints: list[Constraint]) -> tuple[str, str]:
    """The unknown, and a test that would settle it."""
    pairs = [(each, check) for each, check in zip(constraints, verified.checks, strict=True) if not check.soft]
    unknown = [pair for pair in pairs if pair[1].outcome is Outcome.UNKNOWN]
    unknown.sort(key=lambda pair: _GAP_ORDER.index(pair[0].kind))
    if verified.resolves.outcome is Outcome.UNKNOWN and not (unknown and unknown[0][0].limit):
        doubt = f"Whether it gives both sides of the trade-off ({detail(verified.resolves)})."
        return doubt, "Build the simplest mock-up that shows both sides of the trade-off at once."
    if unknown:
        constraint, check = unknown[0]
        doubt = f"Whether it meets “{constraint.text}” ({detail(check)})."
        test = (
            f"Measure {in_sentence(constraint.name)} on a mock-up."
            if constraint.limit
            else f"Settle “{constraint.text}”."
        )
        return doubt, test
    if estimates := [pair for pair in pairs if pair[1].evidence is Evidence.ESTIMATED]:
        constraint, check = min(estimates, key=lambda pair: pair[1].margin or 0)
        others = [in_sentence(each.name) for each, _ in estimates if each is not constraint]
        also = f" The figures for {listed(others)} are estimates too." if len(others) > 1 else ""
        also = also or "".join(f" The figure for {name} is an estimate too." for name in others)
        doubt = f"The thinnest margin that rests on an estimate: {in_sentence(constraint.name)}, {detail(check)}.{also}"
        return doubt, f"Measure {in_sentence(constraint.name)} on a mock-up."
    if not constraints:
        return "What it has to meet: no constraints are stated.", "Write down the limits that any solution must meet."
    if concept.risks:
        return f"No check is open. Its first stated risk: {sentence(concept.risks[0])}", "Test that risk."
    return "No check is open, and no risk is stated.", "Try it under real conditions."


def conclusion(analysis: Analysis) -> list[Block]:
    ranked = analysis.current(Verification).ranked
    if not (candidates := [each for each in ranked if is_candidate(each)]):
        return _nothing_yet(analysis, ranked)
    concepts = analysis.current(Concepts).concepts
    best = candidates[0]
    concept = concepts[best.index]
    unknown, test = _largest_unknown(best, concept, analysis.situation.constraints)
    lead = "Recommended" if best.verdict is Verdict.PASSES else "Leading, but not verified"
    by_model = " A model proposed it, and nobody has vouched for it." if best.generated else ""
    fallback = "".join(f"{each.idea} ({verdict_text(each)})." for each in candidates[1:2])
    return [
        Heading("Conclusion"),
        Paragraph((Strong(f"{lead}: {concept.idea}"), f" ({verdict_text(best)}). {concept.mechanism}{by_model}")),
        Bullets(
            [
                labelled("Test first", concept.next_test or test),
                labelled("Largest unknown", unknown),
                labelled("Fallback", fallback or "None. No other concept is still in the running."),
            ]
        ),
    ]


def _nothing_yet(analysis: Analysis, ranked: list[Verified]) -> list[Block]:
    blocks: list[Block] = [Heading("Conclusion")]
    if ranked:
        failures = [
            labelled(each.idea, "; ".join(f"{check.constraint} ({detail(check)})" for check in failed))
            for each in ranked[:5]
            if (failed := hard_checks(each, Outcome.FAIL))
        ]
        return [*blocks, Paragraph("No concept is in the running: each one fails or is rejected."), Bullets(failures)]
    step = next(step for step in analysis.steps if not step.state.settled)
    if step.state is not State.BLOCKED:
        return [*blocks, Paragraph(f"None yet. The next stage to run is {step.key}.")]
    errors = [finding.message for finding in analysis.findings if finding.is_error][:5]
    lead = Paragraph(f"None yet. The {step.key} stage is blocked, since {step.reason}.")
    return [*blocks, lead, Bullets([*errors, *question_lines(step)])]
