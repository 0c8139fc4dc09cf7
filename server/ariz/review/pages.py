"""The file name of each concept's review."""

import re
import unicodedata
from collections.abc import Iterable

from ariz.core.digest import digest

_MOST_BYTES = 80


def _slug(name: str) -> str:
    found = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))
    return found.encode()[:_MOST_BYTES].decode(errors="ignore").rstrip("-")


def page_names(names: Iterable[str]) -> dict[str, str]:
    """Letters and digits only, in one case. Of names that come out alike, the later ones get a hash."""
    pages: dict[str, str] = {}
    taken = {"", "problem"}
    for name in dict.fromkeys(names):
        slug = _slug(name)
        if not name:
            slug = "problem"
        elif slug in taken:
            slug = f"{slug}--{digest(name)[:8]}".lstrip("-")
        taken.add(slug)
        pages[name] = f"review-{slug}.md"
    return pages
