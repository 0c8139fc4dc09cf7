"""Asks one question until its answer passes the gates, a bounded number of times."""

import json
from collections.abc import Callable

from ariz.core.wording import shortened
from ariz.engine.models import Caller
from ariz.engine.prompt import request_for
from ariz.engine.states import MOST_TRIES
from ariz.providers.protocol import Failure, Provider, ProviderError
from ariz.stages.context import Asked
from ariz.store.formats import StoredAttempt, StoredFinding
from ariz.store.writer import Writer

_LONGEST_STORED = 20_000
_WORTH_A_RETRY = (Failure.CUT_OFF, Failure.EMPTY_REPLY)


def _parsed(text: str) -> object:
    """A reply that isn't flat JSON is stored as the text that it was."""
    try:
        reply = json.loads(text) if len(text) <= _LONGEST_STORED else None
        if isinstance(reply, dict) and text.count("{") + text.count("[") < 64:
            return json.loads(json.dumps(reply, ensure_ascii=False, allow_nan=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        pass
    return text[:_LONGEST_STORED].encode(errors="replace").decode()


def _shown(reply: object) -> str:
    return shortened(json.dumps(reply, ensure_ascii=False), 240)


async def ask(asked: Asked, provider: Provider, caller: Caller, writer: Writer, tell: Callable[[str], None]) -> bool:
    """Stores each attempt on arrival, and says whether one passed. A mere warning earns one more try."""
    advice = [f"Give a different answer from {_shown(asked.answer.reply)}."] if asked.answer else []
    passed = replied = False
    for number in range(MOST_TRIES):
        request = request_for(asked.question, advice, len(asked.attempts) + number)
        try:
            completion = await caller.call(provider, request)
        except ProviderError as error:
            if error.failure not in _WORTH_A_RETRY or (number == MOST_TRIES - 1 and not replied):
                raise
            advice = [f"Reply {number + 1} was cut off. Use far fewer words."]
            tell("the reply was cut off; asking again")
            continue
        replied = True
        reply = _parsed(completion.text)
        faults = asked.judge(reply)
        attempt = StoredAttempt(
            model=provider.name,
            reply=reply,
            findings=[StoredFinding(code=fault.code, message=fault.message) for fault in faults],
            prompt_tokens=completion.prompt_tokens,
            reply_tokens=completion.reply_tokens,
        )
        writer.add_attempt(asked.question, attempt)
        if passed or not faults:
            return True
        passed = not any(fault.is_error for fault in faults)
        advice = [f"Answer {number + 1} was {_shown(reply)}, and was refused.", *(each.message for each in faults[:3])]
        if number < MOST_TRIES - 1:
            tell(f"{faults[0].code}; asking again")
    return passed
