"""A problem as data that a test can change, and what the command line makes of it."""

import json
from pathlib import Path

import yaml
from jsonschema import validators

from support.cli import ariz, write

REPOSITORY = Path(__file__).parents[2]
PROBLEMS = REPOSITORY / "tests" / "problems"


def chain():
    """The bicycle chain, which states every stage of the engineering method."""
    return yaml.load((PROBLEMS / "bicycle-chain.ariz.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


def ran(folder, data):
    source = write(folder / "case.ariz.yaml", yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=500))
    ariz("run", source)
    return source


def page(source, name="00-report.md"):
    return (source.with_suffix("") / name).read_text(encoding="utf-8")


def schema_faults(name, data):
    schema = json.loads((REPOSITORY / "schemas" / f"{name}.schema.json").read_text(encoding="utf-8"))
    validator = validators.validator_for(schema)
    validator.check_schema(schema)
    return [error.message[:200] for error in validator(schema).iter_errors(data)]
