"""The ideas that prose says were tried, and what came of them."""

import re
from collections.abc import Iterator

from ariz.core.pattern import Pattern
from ariz.core.remembered import remembered
from ariz.problem.prose.grammar import clauses
from ariz.problem.prose.offers import Offer
from ariz.problem.prose.sentences import Sentence, Topic

_TRIED = Pattern(
    r"(?<!n't )(?<!not )(?<!never )(?<!nobody has )(?<!no one has )(?<!was )(?<!were )(?<!been )"
    r"\b(?:tried(?: out)?|trial(?:l)?ed"
    r"|(?:experimented|played) with|attempted|had a go (?:with|at)"
    r"|(?:we|i|we've|i've|have|already|also) (?:tested|evaluated|prototyped|piloted)|(?:last|first|previous"
    r"|earlier) attempt (?:was|used))"
    r"(?: so far)?:? (?:to |using |with )?(?!and\b|but\b|everything|it\b|that\b|this\b)",
    re.IGNORECASE,
)
_WE_DID = Pattern(
    r"\b(?:we|i)(?:'ve| have)? (?:also |once |then |already )?(?:(?:switched|went|moved|changed) to|added"
    r"|fitted|installed|used|put in|looked at"
    r"|(?=(?:doubled|increased|raised|lowered|reduced|swapped|replaced|coated|wrapped) )) ?(?!to\b)(?=.* (?:but"
    r"|didn't|did not)\b)",
    re.IGNORECASE,
)
_VERDICT = Pattern(
    r" (?:(?:was|were|ha(?:s|ve) been) (?:also |already )?(?:tried|trial(?:l)?ed|(?:installed|fitted"
    r"|added)(?=.* (?:but|without success|to no avail))|tested(?=.*\b(?:but"
    r"|and)\b))(?: last \w+| in \d{4})?,? ?(?:and |but )?"
    r"|(?=(?:didn't|did not|hasn't|haven't) (?:help|work|fix|solve|cure|last)|made (?:no (?:real )?difference"
    r"|(?:it|things) worse)|did nothing"
    r"|had (?:no|little) effect|(?:only )?(?:helped|worked)\b.*\b(?:but|for|a bit|a little|until)\b))",
    re.IGNORECASE,
)
_THEN = Pattern(
    r" \(|[:;] | [-–] |—|,? (?:but|which|without success|to no avail)\b ?|,? and (?=(?:it|they|that"
    r"|the \w+ \w+ed|got)\b)|, (?:and )?",
    re.I,
)
_NEXT_IDEA = Pattern(r"; (?!it\b|they\b|that\b|the\b)|(?<=\)),? (?:and |then )?(?=[^()]+\()", re.IGNORECASE)
_REFERS_BACK = Pattern(
    r"(?:it|they|that|this|which|both|neither|no (?:luck|joy|good|change|difference)|didn't|same|too|worked|helped)\b",
    re.I,
)
_WHEN = Pattern(
    r" (?:last (?:year|month|week|spring|summer|autumn|winter)|already|before|too|as well|once|in (?:19|20)\d\d)$", re.I
)


@remembered
def _cues(text: str) -> tuple[re.Match[str] | None, re.Match[str] | None]:
    return _TRIED.search(text) or _WE_DID.search(text), _VERDICT.search(text)


def read_attempts(sentence: Sentence, following: Sentence | None) -> Iterator[Offer]:
    text = sentence.text
    if sentence.label or text.endswith(("?", ":")):
        return
    cue, verdict = _cues(text)
    if cue or (sentence.topic is Topic.TRIED and not _REFERS_BACK.match(text)):
        start = cue.end() if cue else 0
        for gap in (*_NEXT_IDEA.finditer(text, start), None):
            end = gap.start() if gap else len(text)
            then = _then(text, start, end)
            idea, outcome = (text[start : then.start()], text[then.end() : end]) if then else (text[start:end], "")
            if (
                not outcome
                and not gap
                and following
                and (_REFERS_BACK.match(following.text) or following.label == idea)
            ):
                outcome = following.text
            if then and then.group() == " (":
                outcome = outcome.replace(")", "", 1)
            yield from _offer(sentence, start, end, idea, outcome)
            start = gap.end() if gap else end
    elif verdict:
        start = max(
            clause.start
            for clause in clauses(text)
            if clause.start <= verdict.start() or clause.start == clauses(text)[0].start
        )
        if not _REFERS_BACK.match(text, start):
            yield from _offer(sentence, start, len(text), text[start : verdict.start()], text[verdict.end() :])


def _then(text: str, start: int, end: int) -> re.Match[str] | None:
    """Where the idea ends and its outcome begins. A comma inside a list of ideas doesn't count."""
    openings = {clause.start for clause in clauses(text)}
    marks = _THEN.finditer(text, start, end)
    return next(
        (
            mark
            for mark in marks
            if mark.group() not in (", ", ", and ") or mark.end() in openings or _REFERS_BACK.match(text, mark.end())
        ),
        None,
    )


def _offer(sentence: Sentence, start: int, end: int, idea: str, outcome: str) -> Iterator[Offer]:
    idea = _WHEN.sub("", idea.strip(" ,:"))
    if idea and start < end:
        data = {"idea": idea, "outcome": outcome.strip(" ,:;-")}
        yield Offer("tried", idea, sentence.span(start, end), data)
