"""Which models there are, and whether one answers."""

import json
import time
from contextlib import suppress
from dataclasses import replace

from ariz.providers.ollama import installed_models
from ariz.providers.protocol import Failure, Provider, ProviderError, Request
from ariz.providers.settings import Connection

_LISTING_DEADLINE = 5
# The prompt doesn't name the field, so only a model that is held to the schema gets it right.
PROBE = Request(
    system="Answer in JSON.",
    prompt="Are you ready?",
    schema={
        "type": "object",
        "properties": {"state": {"type": "string", "enum": ["ready"]}},
        "required": ["state"],
        "additionalProperties": False,
    },
    max_tokens=48,
    temperature=0,
    seed=0,
)


async def ollama_models(connection: Connection) -> list[str]:
    """Sorted, as Ollama names them: `qwen3:8b`."""
    return await installed_models(replace(connection, deadline=_LISTING_DEADLINE))


async def probe(provider: Provider) -> float:
    """Seconds taken by a tiny call that holds none of the user's text."""
    start = time.monotonic()
    completion = await provider.complete(PROBE)
    with suppress(ValueError, RecursionError):
        if json.loads(completion.text) == {"state": "ready"}:
            return time.monotonic() - start
    raise ProviderError(
        Failure.SERVER_ERROR,
        f"{provider.name} answers, but not in the form that it is asked for. Choose a model with structured output.",
    )
