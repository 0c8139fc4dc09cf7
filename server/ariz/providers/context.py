"""Whether a question fits in Ollama's context.

A recent server refuses one that doesn't, when told not to truncate. An older one drops the start and answers anyway.
"""

import re

from ariz.providers.protocol import Failure, ProviderError, Request

_TEMPLATE_TOKENS = 16
# Roughly a token each: a short word, a few accented, Greek or Cyrillic letters, a digit or any other sign.
_PIECE = re.compile(r"[A-Za-z]{1,8}|[\u00c0-\u052f]{1,3}|\S|\s{2,16}")
_KEPT_TOKENS = 8
_ESTIMATE_ERROR = 0.2


def estimate_tokens(request: Request) -> int:
    return _TEMPLATE_TOKENS + sum(_PIECE.subn("", text)[1] for text in (request.system, request.prompt))


def spent_on_cut_off(request: Request) -> int:
    """Such a reply reports no usage, but took its whole allowance."""
    return estimate_tokens(request) + request.max_tokens


def was_truncated(estimate: int, prompt_tokens: int, reply_tokens: int, context_size: int) -> bool:
    """A cut prompt fills the context, or just over half of it. A small count proves nothing: a prefix may be cached."""
    if prompt_tokens + reply_tokens > context_size:
        return True
    at_half = 0 <= prompt_tokens - context_size // 2 <= _KEPT_TOKENS
    return at_half and abs(estimate - prompt_tokens) > _ESTIMATE_ERROR * prompt_tokens


def too_long(model: str, context_size: int, needed: int = 0) -> ProviderError:
    enough = 1 << max(context_size, needed).bit_length()
    return ProviderError(
        Failure.PROMPT_TOO_LONG,
        f"The question and its reply don't fit in the {context_size} tokens of context that {model} is given. "
        f"Shorten the problem, or set ARIZ_CONTEXT_SIZE={enough} "
        "(or context_size, in a profile) if the model can hold that much.",
    )
