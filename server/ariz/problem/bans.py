"""Bans: what a line forbids, and whether something that a concept adds or uses breaks it."""

import re
import tomllib
from functools import cache
from pathlib import Path

from ariz.core.names import singular, stem, words
from ariz.core.outcome import Outcome
from ariz.core.pattern import Pattern
from ariz.core.remembered import remembered
from ariz.problem.labels import slips
from ariz.problem.phrases import ALTERING, ASIDE, FORBIDDEN, MUST, MUST_NOT, TAKING, split_list, without_reason

_USE = (
    r"(?:use|contain|add|include|need|require|involve|introduce|rely on|depend on|go back to|switch to"
    r"|be made (?:of|from))"
)
_USING = (
    r"(?:uses?|contains?|adds?|needs?|requires?|involves?|relies on|using|containing|needing|requiring|with"
    r"|made (?:of|from))"
)
_SUBJECT = r"(?:[\w'’-]+ ){0,4}?"
_AN_ACT = Pattern(rf"(?:{TAKING}|{ALTERING}) ", re.IGNORECASE)
_BANS = [
    Pattern(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:nothing|no \w+) (?:(?:that|which) )?{_USING} (?P<things>.+)",
        r"(?:absolutely |strictly )?(?:no|without|avoid|zero|exclude|ban(?:ned)?|forbidden"
        r"|not allowed):? (?P<things>.+)",
        rf"{_SUBJECT}{MUST_NOT} {_USE} (?P<things>.+)",
        rf"{_SUBJECT}{MUST} (?:avoid|(?:use|contain|need|have|add|be) no|(?:work|run|operate|be made"
        r"|do) without) (?P<things>.+)",
        rf"{_SUBJECT}(?:contains?|uses?|needs?) no (?P<things>.+)",
        rf"(?:{_SUBJECT}{MUST} (?:be|stay|remain) )?free (?:of|from) (?P<things>.+)",
        rf"(?P<things>.+?) (?:is|are)(?: (?:strictly )?{FORBIDDEN}|n['’]t (?:allowed|permitted|an option))(?: .+)?",
        rf"(?P<things>.+?):? {FORBIDDEN}",
        rf"(?P<things>.+?) {MUST_NOT} be (?:used|added)(?: .+)?",
    )
]
_FREE = Pattern(
    rf"(?:{_SUBJECT}(?:{MUST} (?:be|stay|remain)|is|are) |[\w ]+: )?(?:(?:completely|fully|entirely|100 ?%) )?"
    r"(?P<things>(?:\w+(?:-|[- ]free)?(?:,| and| &|, and) ){0,5}\w+)(?:-free\b(?: [\w ]+)?| free)",
    re.IGNORECASE,
)
_WHERE = Pattern(
    r" (?:near|in|on|at|inside|around|anywhere|within|during|for|to|into|from|that|which|when|while|if|of any"
    r"|whatsoever"
    r"|is|are|may|can|must|shall|should|allowed|permitted|needed|required|used|please|either|here|touching"
    r"|under|over|above"
    r"|below|unless"
    r"|except|between|after|before|as|with)\b.*",
    re.IGNORECASE,
)
_DETERMINER = Pattern(r"^(?:(?:no|any|an?|the|use of|using|kind of|form of|sort of) )+", re.IGNORECASE)
# Outcomes are judged by a person: no list of what a concept adds could show them.
_OUTCOMES = frozenset(
    """increase decrease reduction loss change modification alteration impact effect degradation drop rise compromise
    more less worse longer higher lower bigger larger heavier slower later one need risk damage harm downtime
    leak leakage failure maintenance interruption delay regression cost weight noise vibration money budget
    time room space contact contamination corrosion wear crack cracking defect error outage shutdown stoppage
    training retraining smell odour odor pain injury trouble hassle hand risk access way idea point penalty
    growth disruption distortion deformation drift spill spillage overheating clogging slip mark scratch it
    this that them anything redesign rework recertification revalidation requalification stop complaint
    replacement removal relocation residue mass size effort work spend fault""".split()  # noqa: SIM905
)


@remembered
def read_ban(line: str) -> tuple[str, ...]:
    """What the line forbids; empty if it is no ban."""
    claim = without_reason(ASIDE.sub("", line))
    label, _, rest = claim.partition(": ")
    for text in filter(None, (claim, rest if len(label.split()) <= 3 else "")):
        if found := next(filter(None, (pattern.fullmatch(text) for pattern in (*_BANS, _FREE))), None):
            phrase = (
                re.sub(r"[- ]free\b|-(?=,| )", "", found["things"]) if found.re is _FREE.compiled else found["things"]
            )
            listed = re.split(r",? (?:and )?no ", phrase, flags=re.IGNORECASE)
            things = [_DETERMINER.sub("", thing) for each in listed for thing in split_list(_WHERE.sub("", each))]
            return tuple(dict.fromkeys(things)) if things and all(map(_is_a_thing, things)) else ()
    return ()


def _is_a_thing(phrase: str) -> bool:
    found = [singular(word) for word in words(phrase.split(" of ")[0])]
    if not 0 < len(found) <= 4 or "than" in found or _AN_ACT.match(phrase):
        return False
    return found[-1] not in _OUTCOMES and found[0] not in ("one", "increased", "reduced", "longer")


_NEGATES_BEFORE = frozenset(["no", "non", "not", "without", "zero", "never", "nor", "sans"])
_NEGATES_AFTER = frozenset(["free", "less"])
_SHIELDS = frozenset(
    """repellent repelling repellant resistant resisting proof tight barrier compatible like substitute replacement
    alternative sensor detector trap separator absorbing absorbent soluble insoluble safe shield guard level""".split()  # noqa: SIM905
)
_ONLY_IF_NEW = frozenset(["new", "extra", "additional", "added", "second", "external", "more", "further", "separate"])
_SPELLINGS = [
    (Pattern(british), american)
    for british, american in (
        ("^aluminium", "aluminum"),
        ("sulph", "sulf"),
        ("^mould", "mold"),
        ("^tyre$", "tire"),
        ("^grey$", "gray"),
        ("^caes", "ces"),
        ("^(fib|lit|met|cent)re", r"\1er"),
        ("^(col|vap|od|flav|arm)our", r"\1or"),
        ("(?<=...[iy])s(e|ed|er|ing|ation)$", r"z\1"),
    )
]
_CLAUSES = Pattern(r"[,;()]|\b(?:but|with|plus)\b|\+", re.IGNORECASE)
_NONE = Pattern(r" ?(?:\((?:none|not needed)\)|: none\b)", re.IGNORECASE)
_STANDS_IN = Pattern(r"\b(?:instead of|in place of|rather than|replac\w+|free (?:of|from))\b", re.IGNORECASE)


@cache
def _knowledge() -> dict[str, dict[str, list[str]]]:
    table = tomllib.loads((Path(__file__).parent / "data" / "bans.toml").read_text(encoding="utf-8"))
    return {
        section: {
            " ".join(_terms(key)): [" ".join(_terms(item)) for item in items.split(",")] for key, items in rows.items()
        }
        for section, rows in table.items()
    }


def _terms(text: str) -> list[str]:
    return [_one_spelling(singular(word)) for word in words(text) if word not in ("a", "an", "the", "any")]


@remembered
def _one_spelling(word: str) -> str:
    for british, american in _SPELLINGS:
        word = british.sub(american, word)
    return word


def may_belong(banned: str, item: str) -> bool:
    """Whether the ban is on a class with no end of members, such as chemicals, and the item doesn't deny being one."""
    wanted, said = _terms(banned), _terms(item)
    core = [word for word in wanted if word not in _ONLY_IF_NEW] or wanted
    classes = _knowledge()["open_ended"]
    is_open = (
        " ".join(core) in classes["alone"]
        or not set(core[-1:]).isdisjoint(classes["last"])
        or not set(core).isdisjoint(classes["described"])
        or (core != wanted and core[-1] in classes["new"])
    )
    return is_open and not any(_is_denied(said, at, len(core)) for at in _places(core, said))


@remembered
def check_ban(banned: str, item: str) -> Outcome:
    """Fails only where the item surely is or holds the banned thing."""
    wanted = _terms(banned)
    clauses = [_terms(_STANDS_IN.sub(" no ", clause)) for clause in set(_CLAUSES.split(_NONE.sub(" free", item)))]
    found = {_check_clause(wanted, clause) for clause in clauses} if wanted else set()
    if Outcome.FAIL in found:
        return Outcome.FAIL
    # "synthetic rubber (latex-free)" has answered the doubt itself.
    denied = any(_is_denied(clause, at, len(wanted)) for clause in clauses for at in _places(wanted, clause))
    return Outcome.UNKNOWN if Outcome.UNKNOWN in found and not denied else Outcome.PASS


def _places(wanted: list[str], clause: list[str]) -> list[int]:
    return [at for at in range(len(clause)) if clause[at : at + len(wanted)] == wanted]


def _is_denied(clause: list[str], at: int, length: int) -> bool:
    before, after = clause[max(0, at - 4) : at], clause[at + length : at + length + 3]
    if _NEGATES_AFTER.intersection(after[:1]) or (after[:1] in (["and"], ["or"]) and "free" in after):
        return True
    if _NEGATES_BEFORE.intersection(before[-1:]):
        return True
    # "non-stick oil" denies the sticking only, but "without oil or water" denies both.
    listed = before[-1:] in (["or"], ["nor"], ["of"], ["added"], ["using"], ["for"])
    return listed and bool(_NEGATES_BEFORE.difference(["non"]).intersection(before))


def _affirmed(wanted: list[str], clause: list[str]) -> list[int]:
    return [at for at in _places(wanted, clause) if not _is_denied(clause, at, len(wanted))]


def _check_clause(wanted: list[str], clause: list[str]) -> Outcome:
    name = " ".join(wanted)
    if places := _affirmed(wanted, clause):
        return Outcome.FAIL if any(_is_meant(wanted, clause, at) for at in places) else Outcome.UNKNOWN
    core = [word for word in wanted if word not in _ONLY_IF_NEW] or wanted
    members = _knowledge()["members"]
    related = [*members.get(name, ()), *members.get(" ".join(core), ()), *members.get(core[0], ())]
    if any(_affirmed(member.split(), clause) for member in related):
        return Outcome.UNKNOWN
    # Of `rubber seals`, a `rubber gasket` or a `lip seal` may be one; a `steel seal` is not, but a person can say so.
    telling = [word for word in core if word not in ("part", "of", "material", "component")] or core
    telling = [word for word in telling if word == telling[-1] or not word.endswith(("val", "nal", "ed"))]
    near = (at for at, word in enumerate(clause) for part in telling if _is_form_of(part, word))
    return Outcome.UNKNOWN if any(not _is_denied(clause, at, 1) for at in near) else Outcome.PASS


def _is_meant(wanted: list[str], clause: list[str], at: int) -> bool:
    end = at + len(wanted)
    if _SHIELDS.intersection(clause[end : end + 1]) or _NEGATES_BEFORE.difference(["non"]).intersection(clause[:at]):
        return False
    if clause[at - 1 : at] in (["anti"], ["against"], ["imitation"], ["faux"], ["artificial"], ["resist"], ["repel"]):
        return False
    around = {" ".join(clause[at : end + 1]), " ".join(clause[max(0, at - 1) : end])}
    return not around.intersection(_knowledge()["other_senses"].get(" ".join(wanted), ()))


def _is_form_of(part: str, word: str) -> bool:
    """`oiled`, `oily`, `seawater` and `rubberised`, but not `foil`, `oilless` or `waterproof`."""
    if word.endswith(("less", "free", "proof", "tight")) or (
        word.startswith(("non", "un")) and not part.startswith(("non", "un"))
    ):
        return word == part
    if stem(word) == stem(part) or word in (part + "y", part + "ized", part + "ic") or _is_slip(part, word):
        return True
    return len(part) > 4 and len(word) > len(part) + 2 and (word.startswith(part) or word.endswith(part))


def _is_slip(one: str, other: str) -> bool:
    """`titanum` for `titanium`. Short words that differ by a letter, as `spring` and `string` do, are two words."""
    longest = max(len(one), len(other))
    return one[0] == other[0] and longest >= 6 + (len(one) == len(other)) and slips(one, other, 1)
