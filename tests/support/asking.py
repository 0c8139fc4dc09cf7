"""One question to a provider, set up as a user's environment would."""

import asyncio
from dataclasses import replace

import pytest

from ariz.providers.connect import connect
from ariz.providers.protocol import ProviderError, Request
from ariz.providers.settings import Connection

SCHEMA = {
    "type": "object",
    "properties": {"tool": {"type": "string", "enum": ["mesh", "duct"]}},
    "required": ["tool"],
    "additionalProperties": False,
}
REQUEST = Request("Name the part.", "The 5 µm mesh clogs at 400 °C.", SCHEMA, max_tokens=100, temperature=0.2, seed=7)
ANSWER = {"tool": "mesh"}


def provider_for(env):
    return connect(env["ARIZ_MODEL"], Connection.from_environment(env))


def ask(env, **changes):
    return asyncio.run(provider_for(env).complete(replace(REQUEST, **changes)))


def why_remote(env):
    return asyncio.run(provider_for(env).why_remote())


def failure_of(action, *args, **kwargs):
    with pytest.raises(ProviderError) as caught:
        action(*args, **kwargs)
    return caught.value
