import json
import shutil
import subprocess
import sys

import pytest
import yaml

from ariz.engine.manual import all_gates
from ariz.problem.parse import parse, syntax_of
from ariz.stages.methods import ROOT
from support.cli import ariz, contents, write
from support.mock_models import MockOllama
from support.reports import PROBLEMS, REPOSITORY, schema_faults
from support.scripted import PROSE, reply


def generate(*args):
    command = [sys.executable, REPOSITORY / "scripts" / "generate.py", *args]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_generated_files_are_current():
    done = generate("--check")
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_check_names_changed_missing_and_leftover_files_and_the_command(tmp_path):
    (tmp_path / "examples").mkdir()
    shutil.copy(PROBLEMS / "crisp-bag-seal.ariz.md", tmp_path / "examples")
    assert generate("--root", tmp_path).returncode == 0
    stale = ["docs/gates.md", "examples/crisp-bag-seal.ariz/99-old.md", "schemas/trace.schema.json"]
    write(tmp_path / stale[0], "edited")
    write(tmp_path / stale[1], "left over")
    (tmp_path / stale[2]).unlink()
    done = generate("--check", "--root", tmp_path)
    assert done.returncode == 1
    assert done.stdout.splitlines() == ["Out of date:", *stale, "Renew them with `python scripts/generate.py`."]
    assert (tmp_path / stale[0]).read_text() == "edited"


def test_every_gate_has_a_heading_with_its_own_anchor():
    lines = (REPOSITORY / "docs" / "gates.md").read_text(encoding="utf-8").splitlines()
    codes = [line.removeprefix("### ") for line in lines if line.startswith("### ")]
    assert codes == list(all_gates()), "run `python scripts/generate.py`"
    assert len({code.replace("/", "") for code in codes}) == len(codes)


@pytest.mark.parametrize("path", sorted(PROBLEMS.rglob("*.ariz.yaml")), ids=lambda path: path.name)
def test_the_problem_schema_takes_the_sample_files(path):
    assert schema_faults("problem", yaml.safe_load(path.read_text(encoding="utf-8"))) == []


@pytest.mark.parametrize(
    ("text", "is_read"),
    [
        ("{ariz: 1.0, title: 42, confidential: no, problem: , components: , physical: }", True),
        ("{components: 'pump, valve', constraints: 'no oil, keep pump', tried: [glue (peels)]}", True),
        ("{Parts: {pump: {material: steel}}, requirements: {mass: under 2 kg}, today: [mass 3 kg]}", True),
        ("{concepts: {idea: wax, status: rejected (too dear), values: {mass: 2}}}", True),
        ("{problem: [It leaks., It rusts.], ifr: It seals itself., title: [Pump]}", True),
        ("{title: [Pump, Valve]}", False),
        ("{physical: {must_be: {hot: inside}}}", False),
        ("{concepts: [{idea: wax, resolves: [a, b]}]}", False),
    ],
)
def test_the_problem_schema_agrees_with_the_reader(text, is_read):
    assert (not parse(text, syntax_of("a.ariz.yaml"), ROOT).unread) == is_read
    assert (not schema_faults("problem", yaml.safe_load(text))) == is_read


def test_what_a_run_stores_is_valid_under_the_schemas(tmp_path):
    source = write(tmp_path / "filter.ariz.md", PROSE)
    with MockOllama(reply) as mock:
        ariz("run", source, env=mock.env)
    stored = {name: json.loads(data) for name, data in contents(source).items() if name.endswith(".json")}
    kinds = {name: "answer" if name.startswith("answers/") else name.removesuffix(".json") for name in stored}
    assert set(kinds.values()) == {"answer", "folder", "graph", "trace"}
    assert [fault for name, data in stored.items() for fault in schema_faults(kinds[name], data)] == []
