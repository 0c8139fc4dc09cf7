"""Holds a review: records the request, puts its open questions to the model, and brings the reports up to date."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ariz.core.depth import Depth
from ariz.core.requested import RequestedReview
from ariz.engine.analyse import analyse
from ariz.engine.interview import Interview
from ariz.engine.memory import Memory
from ariz.engine.models import Caller, Models, RunStopped
from ariz.engine.planning import Plan, ReviewJob, plan_for
from ariz.engine.publish import publish
from ariz.engine.run import BAD_REQUEST, Job, Progress, RunResult, run, stopping
from ariz.problem.document import Document
from ariz.providers.protocol import Provider
from ariz.review.flows.five_sol import MOST_RIVALS
from ariz.review.packet import at_odds, mark_of, packet_mark, packet_of
from ariz.review.pages import page_names
from ariz.stages.progress import Analysis
from ariz.stages.records.analysis import Ideal
from ariz.stages.records.solution import Concept, Concepts, Verification
from ariz.stages.reviewed import Review
from ariz.stages.verification.pages import is_candidate
from ariz.store.folder import Folder
from ariz.store.formats import GraphFile
from ariz.store.memory import Workspace
from ariz.store.writer import Writer, writing

STAGE = "review"


def check_ready(plan: Plan, analysis: Analysis) -> None:
    """Raises RunStopped."""
    if error := next((each for each in analysis.file_findings if each.is_error), None):
        raise RunStopped(BAD_REQUEST, f"Mend this first: {error.message}")
    for finding in at_odds(analysis.situation):
        raise RunStopped.by(finding)
    if plan.concept is None:
        if plan.depth is not Depth.ERROR_SEARCH or not analysis.situation.header.problem:
            raise RunStopped(BAD_REQUEST, "There is no concept to review yet. Write one, or run the stages.")
        return
    keys = [step.key for step in analysis.steps]
    for step in analysis.steps[: keys.index("concepts")]:
        if not step.whole or step.has_errors:
            raise RunStopped(BAD_REQUEST, f"A review needs the stages before concepts. Run or mend {step.key} first.")


async def review(
    source: Path,
    document: Document,
    job: ReviewJob,
    models: Models,
    caller: Caller,
    tell: Callable[[Progress], None],
    workspace: Workspace | None = None,
) -> RunResult:
    """Like a run, it can be cancelled and resumed. Only the review's own questions go to the model."""
    workspace = workspace or Workspace()

    async def settle() -> None:
        done = await run(source, document, Job(), Models(), caller, lambda _: None, workspace)
        result.analysis, result.stopped = done.analysis, result.stopped or done.stopped
        result.notes += done.notes

    result = RunResult(analyse(source, document))
    if document.broken:
        return result
    with stopping(result, lambda: STAGE):
        check_ready(plan_for(job, result.analysis), result.analysis)
        await settle()
        if result.stopped:
            return result
        with writing(source) as writer:
            reviewer = _Reviewer(source, job, models, caller, tell, Memory(source, workspace, models), writer, result)
            await reviewer.hold()
        # What it proposed has yet to be verified.
        await settle()
    return result


@dataclass
class _Reviewer:
    source: Path
    job: ReviewJob
    models: Models
    caller: Caller
    tell: Callable[[Progress], None]
    memory: Memory
    writer: Writer
    result: RunResult

    def _analyse(self) -> None:
        self.result.analysis = analyse(self.source, self.result.analysis.document)

    def _review(self, plan: Plan) -> Review:
        reviews = self.result.analysis.scrutiny.reviews
        return next(each for each in reviews if (each.request.concept, each.request.depth) == (plan.name, plan.depth))

    async def hold(self) -> None:
        self._analyse()
        plan = plan_for(self.job, self.result.analysis)
        graph = Folder(self.source).graph.model_copy(deep=True)
        retired = page_names(each.concept for each in graph.reviews).values()
        request = self._record(plan, graph)
        try:
            if self.models.main and not request.by_team:
                await self._interview(plan, self.models.main)
            request.passed |= self._review(plan).passed
            self.writer.save_graph(graph)
        finally:
            publish(self.result.analysis, self.writer, retired)
            self.result.notes += self.writer.notes
        self.result.reviewed = plan.name

    def _record(self, plan: Plan, graph: GraphFile) -> RequestedReview:
        analysis = self.result.analysis
        old = None
        for request, each in zip(graph.reviews, analysis.scrutiny.reviews, strict=True):
            if each.name == plan.name:
                request.concept = plan.name  # it may have been renamed
                old = each if request.depth is plan.depth else old
        fits = old is not None and not old.stale
        concepts = analysis.so_far(Concepts).concepts
        new = RequestedReview(
            concept=plan.name,
            depth=plan.depth,
            # With no model named, a model's review that was paid for is shown, and not replaced by a worksheet.
            by_team=not self.models.main and not (old and old.conclusion and not old.request.by_team),
            subject=mark_of(plan.concept or Concept()),
            packet=packet_mark(packet_of(analysis.situation, analysis.so_far(Ideal), concepts)),
            rivals=old.request.rivals if old and fits and not old.request.by_team else self._rivals(plan),
            passed=bool(old and old.request.passed),
        )
        is_latest = old is not None and analysis.scrutiny.latest[plan.name] is old
        new.turn = old.request.turn if old and is_latest else 1 + max((each.turn for each in graph.reviews), default=0)
        place = next((at for at, each in enumerate(analysis.scrutiny.reviews) if each is old), len(graph.reviews))
        graph.reviews[place : place + 1] = [new]
        self.writer.save_graph(graph)
        self._analyse()
        return new

    def _rivals(self, plan: Plan) -> list[str]:
        """The best of the other concepts. What a review proposed comes and goes with it, so it isn't among them."""
        if plan.depth not in (Depth.FIVE_SOL, Depth.META):
            return []
        analysis = self.result.analysis
        concepts, reviews = analysis.so_far(Concepts).concepts, analysis.scrutiny.reviews
        proposed = {new.concept.idea for each in reviews if each.conclusion for new in each.conclusion.proposals}
        others = [
            mark_of(concepts[each.index])
            for each in analysis.so_far(Verification).ranked
            if is_candidate(each)
            and each.idea not in ("", plan.name)
            and not (each.generated and each.idea in proposed)
        ]
        return list(dict.fromkeys(others))[:MOST_RIVALS]

    async def _interview(self, plan: Plan, provider: Provider) -> None:
        concepts = self.result.analysis.step("concepts")
        assert concepts

        def tell(message: str) -> None:
            total = self.caller.budget
            self.tell(Progress(STAGE, message, min(self.caller.calls, total - 1), total))

        interview = Interview(
            provider,
            self.models.profile(provider),
            self.caller,
            self.writer,
            self.job.redo,
            questions=lambda: self._review(plan).asked,
            answered=self._analyse,
            tell=tell,
            prepare=lambda asked: self.memory.prepare(asked, concepts, self.result.analysis, provider),
        )
        if interview.upcoming():
            publish(self.result.analysis, self.writer)
            await interview.hold()
