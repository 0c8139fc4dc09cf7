"""Inputs on either side of each limit, and the command under a cap on memory."""

import json
import sys
from collections.abc import Callable
from typing import NamedTuple

from support.mock_models import MockOllama, Raw
from support.scripted import reply

MIB = 2**20
CAPPED = (
    sys.executable,
    "-c",
    "import resource; resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9)); from ariz.cli.main import main; main()",
)


class Limit(NamedTuple):
    name: str
    code: str
    ending: str
    text: Callable[[int], str]
    most: int  # the largest size that is read
    slow: bool = False  # at that size


def _bytes(head, line):
    def text(size):
        lines, rest = divmod(size - len(head), len(line.encode()))
        return head + line * lines + "\n" * rest

    return text


def _entries(head):
    return lambda count: head + "".join(f"- d{number}\n" for number in range(count))


def _aliases(levels):
    lines = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, levels + 1))
    return "problem: It leaks.\na0: &a0 [x]\n" + "".join(lines)


def _brackets(depth):
    return f"problem: It leaks.\nenvironment: {'[' * (depth - 1)}x{']' * (depth - 1)}\n"


def _bullets(depth):
    return "# Pump\n\nIt leaks.\n\n" + "".join(f"{'  ' * level}- a\n" for level in range(depth))


def _cycle(closed):
    return f"problem: &b It leaks.\nenvironment: &a [{'*a' if closed else '*b'}]\n"


def _unknown_keys(findings):
    return "problem: It leaks.\n" + "".join(f"k{number}: a\n" for number in range(findings))


_SENTENCE = "The pump leaks at 90 °C, and the seal wears.\n"
_LIST = "# Pump\n\nIt leaks.\n\n## Environment\n\n"
LIMITS = [
    Limit("2 MiB of Markdown", "file/too-large", "md", _bytes("# Pump\n\n", _SENTENCE), 2 * MIB),
    Limit("2 MiB of YAML", "file/too-large", "yaml", _bytes("problem: |\n", f"  {_SENTENCE}"), 2 * MIB),
    Limit("64 nested bullets", "file/too-deep", "md", _bullets, 64),
    Limit("64 nested brackets", "file/too-deep", "yaml", _brackets, 64),
    Limit("200,000 Markdown entries", "file/too-large", "md", _entries(_LIST), 199_993, slow=True),
    Limit("200,000 YAML nodes", "file/too-large", "yaml", _entries("problem: x\nenvironment:\n"), 199_995, slow=True),
    Limit("alias expansion", "file/alias-expansion", "yaml", _aliases, 5),
    Limit("alias cycle", "file/alias-expansion", "yaml", _cycle, 0),
    # The editor shows two findings of its own beside these, and the command line one.
    Limit("500 findings", "file/too-many-findings", "yaml", lambda over: _unknown_keys(498 + 2 * over), 0),
]


def reply_of(size):
    """The scripted reply, in a response of exactly so many bytes."""
    return lambda call: Raw(body=json.dumps(MockOllama.envelope(json.dumps(reply(call)))).ljust(size))
