"""Reviews five concepts, each with a planted flaw, and prints every objection beside that flaw for you to judge.

    python benchmarks/reviews.py --model ollama:NAME --out FOLDER [--depth KEY]... [FILE]...

The flaw is named in a comment, which no model is shown. The answers stay in FOLDER, so the command can be resumed.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import click


@click.command()
@click.option("--model", required=True)
@click.option("--out", required=True, type=click.Path(path_type=Path))
@click.option("--depth", "depths", multiple=True, default=("stc", "pr-cot"))
@click.argument("problems", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(model, out, depths, problems):
    out.mkdir(parents=True, exist_ok=True)
    for problem in problems or sorted((Path(__file__).parent / "problems" / "flawed").glob("*.ariz.yaml")):
        source = shutil.copy(problem, out)
        click.echo(f"{problem.name} {problem.read_text(encoding='utf-8').splitlines()[0]}")
        for depth in depths:
            options = ("--depth", depth, "--model", model, "--budget", "100", "--format", "json")
            done = subprocess.run(
                [sys.executable, "-m", "ariz", "review", source, *options], capture_output=True, check=False
            )
            result = json.loads(done.stdout or "{}")
            if not result.get("verdict"):
                raise click.ClickException((done.stderr + done.stdout).decode())
            click.echo(f"  {depth}: {result['verdict']}, {result['calls']} new calls. {result['summary']}")
            for each in result["objections"]:
                click.echo(f"    {each['severity']}: {each['text']}")


if __name__ == "__main__":
    main()
