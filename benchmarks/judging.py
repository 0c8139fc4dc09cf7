"""Has the concepts of chain.py judged blind.

    python benchmarks/judging.py FOLDER SHEET

The first run writes SHEET: each way's concepts for each problem, shuffled, without their titles or their way.
Have a judge who hasn't seen FOLDER replace each null with true or false. The second run tallies the sheet.
"""

import json
from pathlib import Path

import click
from chain import WAYS

from ariz.core.digest import digest

QUESTIONS = {
    "parts": "Does it speak of this problem's own parts?",
    "operator": "Does it apply the operator that it names?",
    "differs": "Is it a different idea from those before it in its set?",
    "lead": "Is it a concrete change that an engineer would find worth a second look?",
}


def sets_in(folder):
    for way in WAYS:
        for row in json.loads((folder / f"{way}.json").read_text(encoding="utf-8")):
            concepts = [
                {"operator_named": str(each["operator"]).strip("[']"), "text": each["mechanism"]}
                for each in row["concepts"]
            ]
            yield way, digest([row["problem"], concepts]), row["problem"], concepts


@click.command()
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.argument("sheet", type=click.Path(path_type=Path))
def main(folder, sheet):
    if not sheet.exists():
        sets = {
            key: {"problem": problem, "concepts": [each | dict.fromkeys(QUESTIONS) for each in concepts]}
            for _, key, problem, concepts in sets_in(folder)
        }
        sheet.write_text(json.dumps({"questions": QUESTIONS, "sets": dict(sorted(sets.items()))}, indent=1), "utf-8")
        return
    judged = json.loads(sheet.read_text(encoding="utf-8"))["sets"]
    click.echo(f"| Way | Concepts | {' | '.join(QUESTIONS)} |\n" + "|---" * (2 + len(QUESTIONS)) + "|")
    for way in WAYS:
        labels = [each for own, key, *_ in sets_in(folder) if own == way for each in judged[key]["concepts"]]
        if any(each[name] is None for each in labels for name in QUESTIONS):
            raise click.ClickException(f"{sheet} isn't filled in.")
        counts = (str(sum(each[name] for each in labels)) for name in QUESTIONS)
        click.echo(f"| {way} | {len(labels)} | {' | '.join(counts)} |")


if __name__ == "__main__":
    main()
