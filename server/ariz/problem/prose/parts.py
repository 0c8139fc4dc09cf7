"""The things that prose speaks of: the system's parts, and what it works on."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from ariz.core.names import singular, tokens
from ariz.problem.prose.grammar import Phrase
from ariz.problem.prose.lexicon import Sort
from ariz.problem.prose.offers import Offer
from ariz.problem.prose.sentences import Sentence

_THING = Sort.PART | Sort.ENVIRONMENT
_LONGEST_NAME = 4
_STAND_INS = (("product",), ("system",))  # these stand for something that has a name of its own


def is_thing(phrase: Phrase, *, repeated: bool = False) -> bool:
    """A word that no list knows counts if it is used as the name of a thing is."""
    sort = phrase.head.sort
    if phrase.determiner == "no" or len(phrase.name.split()) > _LONGEST_NAME or len(phrase.name) < 2:
        return False
    if any(word.text in ("last", "next") for word in phrase.adjectives):
        return False
    if sort & _THING:
        is_doubtful = sort & (Sort.ABSTRACT | Sort.ADJECTIVE)
        return not is_doubtful or (Sort.ADJECTIVE not in sort and bool(phrase.determiner or phrase.adjectives))
    is_countable = phrase.determiner != "0" and (phrase.determiner or phrase.head.is_plural)
    is_substance = phrase.head.text.endswith(("ide", "ate", "ene", "ium", "ite")) and " " in phrase.name
    return sort is Sort.UNKNOWN and bool(is_countable or is_substance or repeated)


def read_parts(mentions: Iterable[tuple[Sentence, Phrase]], kept: Collection[str]) -> list[Offer]:
    """`kept` names are parts whatever the word lists say."""
    mentions = list(mentions)
    uses = Counter(singular(phrase.head.text) for _, phrase in mentions)
    kept_names = {tokens(name) for name in kept}
    by_head: dict[str, dict[tuple[str, ...], tuple[Sentence, Phrase]]] = defaultdict(dict)
    for sentence, phrase in mentions:
        name = tokens(phrase.name)
        if name in kept_names or is_thing(phrase, repeated=uses[singular(phrase.head.text)] > 1):
            by_head[name[-1]].setdefault(name, (sentence, phrase))
    offers = []
    for names in by_head.values():
        # "the weigher" is "the multihead weigher" again.
        endings = {name[cut:] for name in names for cut in range(1, len(name))}
        for name, (sentence, phrase) in names.items():
            if name not in endings and name not in _STAND_INS:
                key = "environment" if phrase.head.sort & _THING is Sort.ENVIRONMENT else "components"
                text = _as_listed(phrase)
                offers.append(Offer(key, text, sentence.span(phrase.start, phrase.end), text))
    return offers


def _as_listed(phrase: Phrase) -> str:
    """Without the capital that only opened the sentence."""
    first = phrase.name.split()[0]
    return phrase.name[0].lower() + phrase.name[1:] if phrase.start == 0 and first[1:].islower() else phrase.name
