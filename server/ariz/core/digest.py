import hashlib
import json


def digest(value: object) -> str:
    """A short hash of plain data that is the same on every machine."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
