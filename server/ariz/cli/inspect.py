"""Commands that read a problem and call no model."""

import sys
from pathlib import Path

import click

from ariz.cli.options import PATH, Refusal, json_option, load, model_names, model_options, sources_in
from ariz.cli.terminal import plain


@click.command()
@click.argument("paths", nargs=-1, required=True, type=PATH)
@model_options
@json_option
def check(paths: tuple[Path, ...], model: str, fast_model: str, as_json: bool) -> None:
    """Gate what is stated and stored. Calls no model, and writes nothing."""
    from ariz.cli.output import FAILURE, FINE, TROUBLE, Findings, print_json, say
    from ariz.core.state import State
    from ariz.core.wording import counted
    from ariz.engine.analyse import analyse, read_problem
    from ariz.store.errors import StoreError
    from ariz.store.files import read_source

    model_for, findings, status = model_names(model, fast_model), Findings(as_json), FINE
    blocked = 0
    for source in sources_in(paths):
        try:
            analysis = analyse(source, read_problem(source, read_source(source)), model_for)
        except StoreError as error:
            findings.add(source, [error.finding], None)
            status = FAILURE
            continue
        findings.add(source, analysis.findings, analysis.document)
        blocked += sum(step.state is State.BLOCKED for step in analysis.steps)
        status = max(status, TROUBLE if analysis.has_trouble else FINE)
    if as_json:
        print_json({"findings": findings.rows})
    else:
        say(f"{findings.tally()}, {counted(blocked, 'blocked stage')}." if blocked else f"{findings.tally()}.")
    sys.exit(status)


@click.command()
@click.argument("file", type=PATH)
@model_options
@json_option
def status(file: Path, model: str, fast_model: str, as_json: bool) -> None:
    """Show the board: each stage's state and why, and where its answers came from."""
    from ariz.cli.output import FINE, TROUBLE, print_board, print_json, print_recalled, say, stage_rows
    from ariz.core.state import State
    from ariz.engine.analyse import analyse
    from ariz.store.activity import running_stage

    analysis = analyse(file, load(file), model_names(model, fast_model))
    if step := analysis.step(running_stage(file)):
        step.state, step.reason, step.questions = State.RUNNING, "", []
    if as_json:
        print_json({"stages": stage_rows(analysis)})
    else:
        say(analysis.situation.title, bold=True)
        print_board(analysis)
        print_recalled(analysis)
        if analysis.has_trouble:
            say("`ariz check` says what to mend or answer.")
    sys.exit(TROUBLE if analysis.has_trouble else FINE)


@click.command()
@click.argument("file", type=PATH)
@click.option("--as", "kind", required=True, type=click.Choice(["trace", "artifacts", "html", "csv", "problem"]))
@json_option
def export(file: Path, kind: str, as_json: bool) -> None:
    """Print the analysis as far as it has run, or (as problem) what was read and offered."""
    from ariz.cli.output import TROUBLE
    from ariz.engine import exports
    from ariz.engine.analyse import analyse
    from ariz.engine.exports import ExportError
    from ariz.store.memory import Workspace
    from ariz.store.workspace import roots_for

    analysis = analyse(file, load(file))
    try:
        if analysis.document.broken:
            first = next(finding for finding in analysis.findings if finding.is_error)
            line = analysis.document.lines.number((first.span or analysis.document.locate(first.path)).start)
            raise ExportError(f"{file}:{line}: {first.message}")
        click.echo(exports.export(kind, analysis, file, Workspace(roots_for(file))).encode(errors="replace"), nl=False)
    except ExportError as error:
        click.echo(f"Error: {plain(str(error))}", err=True)
        sys.exit(TROUBLE)
    if kind != "problem" and not analysis.is_finished:
        click.echo("This is a draft: not every stage is done. `ariz run` does the rest.", err=True)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def new(file: Path) -> None:
    """Write a starter file, such as pump.ariz.md or pump.ariz.yaml."""
    from ariz.engine.starter import starter
    from ariz.store.discovery import ENDINGS

    if file.name in ("", ".."):
        raise Refusal("Name a file, such as pump.ariz.md.")
    if not file.name.casefold().endswith(ENDINGS):
        file = file.with_name(f"{file.name.removesuffix('.ariz')}.ariz.md")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as opened:
            opened.write(starter(file.name))
    except FileExistsError as error:
        raise Refusal(f"{error.filename} exists already, and was left alone. Pick another name.") from error
    except OSError as error:
        raise Refusal(f"Can't write {file}: {error.strerror}.") from error
    click.echo(plain(f"Wrote {file}. Describe the problem in it, and then run `ariz run` on it."))


@click.command()
@click.argument("file", type=PATH)
@click.option("--yes", is_flag=True, help="Drop them without asking.")
def prune(file: Path, yes: bool) -> None:
    """List the stored answers that the file no longer uses, and drop them."""
    from ariz.cli.output import TROUBLE, Findings, say
    from ariz.core.wording import counted
    from ariz.engine.prune import prune as drop_unused
    from ariz.store.errors import StoreError

    def agree(names: list[str]) -> bool:
        say("\n".join(names))
        if not yes and not sys.stdin.isatty():
            say("Add --yes to drop these.")
            return False
        return yes or click.confirm("Drop these? Undoing an edit will no longer bring them back.")

    if (document := load(file)).broken:
        Findings(as_json=False).add(file, document.findings, document)
        sys.exit(TROUBLE)
    try:
        say(f"Dropped {counted(drop_unused(file, document, agree), 'answer')}.")
    except StoreError as error:
        raise Refusal(str(error)) from error
