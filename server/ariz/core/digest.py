import hashlib
import json

_ENCODER = json.JSONEncoder(sort_keys=True, check_circular=False)


def digest(value: object) -> str:
    """A short hash of plain data that is the same on every machine."""
    return hashlib.sha256(_ENCODER.encode(value).encode()).hexdigest()[:16]
