"""The checksum at the foot of each page, which tells ours from one that someone edited."""

import hashlib
import re

from ariz.store.merging import sides

_SEAL = re.compile(rb"\n<!-- Written by ariz; edit the problem file instead\. ([0-9a-f]{16}) -->\n\Z")


def _checksum(body: bytes) -> bytes:
    return hashlib.sha256(body).hexdigest()[:16].encode()


def sealed(text: str) -> bytes:
    """A page carries its own checksum, so an edit shows even in a fresh clone."""
    body = text.encode(errors="replace")
    return body + b"\n<!-- Written by ariz; edit the problem file instead. " + _checksum(body) + b" -->\n"


def is_untouched(content: bytes) -> bool:
    return all(map(_matches_its_seal, sides(content)))


def _matches_its_seal(content: bytes) -> bool:
    seal = _SEAL.search(content[-200:])
    return seal is not None and seal[1] == _checksum(content[: -len(seal[0])])


def was_sealed(content: bytes) -> bool:
    return b"<!-- Written by ariz;" in content
