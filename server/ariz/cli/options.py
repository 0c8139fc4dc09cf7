"""Options and steps that several commands share. The engine loads only once a command needs it."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from ariz.cli.terminal import plain

if TYPE_CHECKING:
    from ariz.engine.models import Models
    from ariz.engine.states import ModelFor
    from ariz.problem.document import Document
    from ariz.providers.settings import Connection

F = TypeVar("F", bound=Callable[..., Any])


class ProblemPath(click.Path):
    """The folder of reports stands for its problem file, since a shell's completion stops at its name."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(value)
        if path.suffix != ".ariz":
            return path
        from ariz.store.folder import source_of

        return source_of(path) or path


PATH = ProblemPath()


class Refusal(click.ClickException):
    exit_code = 2

    def format_message(self) -> str:
        return plain(self.message)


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


share_option = click.option(
    "--share-memory",
    is_flag=True,
    envvar="ARIZ_SHARE_MEMORY",
    help="Let text recalled from other problems go to a remote model.",
)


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


def model_names(model: str, fast_model: str) -> "ModelFor":
    """For commands that call no model: with none named, the providers aren't even loaded."""
    from ariz.engine.states import no_model

    return named_models(model, fast_model).name_for if model or fast_model else no_model


def sources_in(paths: Iterable[Path]) -> list[Path]:
    """Any file that is named, and the problem files below any folder."""
    from ariz.store.discovery import problem_files

    def unreadable(error: OSError) -> None:
        click.echo(plain(f"Can't look into {error.filename}: {error.strerror}. Its files are left out."), err=True)

    is_folder = os.path.isdir  # unlike Path.is_dir, it never raises
    groups = (problem_files(path, unreadable) if is_folder(path) else [path] for path in paths)
    found = list(dict.fromkeys(each for group in groups for each in group))
    if not found:
        click.echo("No problem files found. They are named *.ariz.md or *.ariz.yaml; `ariz new` starts one.", err=True)
    return found


def load(source: Path) -> "Document":
    from ariz.engine.analyse import load_problem
    from ariz.store.errors import StoreError

    try:
        return load_problem(source)
    except StoreError as error:
        raise Refusal(str(error)) from error
