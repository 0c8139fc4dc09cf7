"""Options and steps that several commands share. The engine loads only once a command needs it."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from ariz.engine.models import Models
    from ariz.problem.document import Document
    from ariz.providers.settings import Connection

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(path_type=Path)


class Refusal(click.ClickException):
    exit_code = 2


def json_option(command: F) -> F:
    choice = click.Choice(["text", "json"], case_sensitive=False)
    option = click.option(
        "--format",
        "as_json",
        type=choice,
        default="text",
        callback=lambda _c, _p, value: value == "json",
        help="How to print the result.",
    )
    return option(command)


def model_options(command: F) -> F:
    fast = click.option(
        "--fast-model", envvar="ARIZ_FAST_MODEL", default="", help="A smaller one, for the stages before concepts."
    )
    main = click.option(
        "--model", envvar="ARIZ_MODEL", default="", help="ollama:NAME or gemini:NAME. By default, none."
    )
    return main(fast(command))


def connection() -> "Connection":
    from ariz.providers.protocol import ProviderError
    from ariz.providers.settings import Connection

    try:
        return Connection.from_environment()
    except ProviderError as error:
        raise Refusal(str(error)) from error


def named_models(model: str, fast_model: str) -> "Models":
    from ariz.engine.models import Models
    from ariz.providers.protocol import ProviderError

    try:
        return Models.named(model, fast_model, connection()) if model or fast_model else Models()
    except ProviderError as error:
        raise Refusal(str(error)) from error


def sources_in(paths: Iterable[Path]) -> list[Path]:
    """Any file that is named, and the problem files below any folder."""
    from ariz.store.discovery import problem_files

    found = list(dict.fromkeys(each for path in paths for each in (problem_files(path) if path.is_dir() else [path])))
    if not found:
        click.echo("No problem files found. They are named *.ariz.md or *.ariz.yaml; `ariz new` starts one.", err=True)
    return found


def load(source: Path) -> "Document":
    from ariz.engine.analyse import read_problem
    from ariz.store.errors import StoreError
    from ariz.store.files import read_source

    try:
        return read_problem(source, read_source(source))
    except StoreError as error:
        raise Refusal(str(error)) from error
