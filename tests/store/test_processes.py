"""Real processes that compete, are stopped or are killed."""

import signal

import pytest

from support.cli import PATIENCE, answers, ariz, ariz_json, contents, edit, finish, ideas, run_with, spawn, worked
from support.mock_models import Hang, MockOllama
from support.scripted import fields, instead, reply


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=["Ctrl-C", "kill"])
def test_a_run_holds_the_folder_until_it_is_stopped_and_the_next_one_recovers(tmp_path, stop):
    source = worked(tmp_path)
    edit(source, "- no water", "- no oil")
    stored = len(answers(source))
    with MockOllama(instead("new_design", lambda call: reply(call) if len(mock.calls) == 1 else Hang())) as mock:
        # A shell starts its background jobs deaf to Ctrl-C, and their children inherit that.
        process = spawn("run", source, env=mock.env, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        try:
            assert mock.hanging.wait(PATIENCE)
            second = ariz_json("run", source)
            assert (second.status, second.codes("error")) == (2, ["folder/busy"])
            assert ariz("prune", source, "--yes").status == 2
            assert ariz("check", source).status == 0
        finally:
            process.send_signal(stop)
            outcome = finish(process)
    if stop == signal.SIGINT:
        assert outcome.status == 130
        assert "run again" in outcome.err and "Traceback" not in outcome.err
    assert (len(answers(source)), ideas(source)) == (stored + 1, [])
    assert b"Stale" in contents(source)["09-verification.md"]
    recovered, calls = run_with(reply, source)
    assert (recovered.status, ["new_design" in fields(call) for call in calls]) == (0, [True, True])
