"""A scripted reviewer for the hot-gas filter. Left alone, it finds nothing wrong and scores everything well."""

from pathlib import Path

from ariz.store.folder import folder_of
from support.cli import ariz_json, write
from support.mock_models import MockOllama
from support.scripted import IDEAS, fields

FILTER = (Path(__file__).parents[1] / "problems" / "hot-gas-filter.ariz.md").read_text(encoding="utf-8")
MESH, BED = "Self-shedding mesh", "Let the dust filter the dust"
SPRINGS = "The springs lose their temper at that heat and sag"
HOPPER = "Sticky dust bridges across the hopper's outlet"
CRITERIA = ["Gas flow", "Dust capture", "Cost", "Upkeep", "Weight"]
DESIGNS = {
    **dict(list(IDEAS.items())[1:]),
    "Spinning drum": "A perforated drum rotates in the duct, and centrifugal force throws deposits clear.",
    "Cold finger": "A chilled plate draws dust sideways by thermophoresis before the mesh.",
    "Knocking hammer": "A cam lifts a weight that raps the mesh frame every minute.",
    "Ceramic candles": "Porous tubes hang in the gas, and a reverse pulse puffs their crust away.",
    "Sand curtain": "Falling granules sweep the dust down a shaft, and an elevator returns them.",
    "Sticky ribbon": "A foil coated in molten glass winds past the mesh, and carries grit off to a quench.",
    "Venturi throat": "The duct narrows until grains collide and fuse into lumps too heavy to fly.",
    "Baffle maze": "Staggered angle irons turn the gas sharply, and trap grit in their dead corners.",
    "Wire brush comb": "A piston drags stiff bristles across the mesh whenever a gauge trips.",
    "Settling loft": "The duct widens tenfold, so everything slows and soot rains onto a conveyor.",
}
CAUSES = ["Tar glues the cake to the wires", "Static charge holds fine particles", "Moisture condenses during stops"]
CAUSES += ["The fan surges at low flow", "Sintering fuses the ash"]
_PLAIN = {
    "steps": ["The fan shakes the frame", "The springs amplify that", "The layer cracks", "It slides off"],
    "what_goes_wrong": "none",
    "failing_step": "none",
    "severity": "major",
    "fact_to_look_up": "none",
    "stance": "confirm",
    "adds": ["steel brackets"],
    "strongest_point": "It needs no outside power",
    "breaks": "nothing",
    "avoid": "Soft alloys, which creep",
    "keep": "The tilt",
    "new_angle": "Move the springs out of the heat",
    "criteria": CRITERIA,
    "compatible": "yes",
    "first_aspect": "Price of parts",
    "second_aspect": "Price of fitting",
    "whys": ["The cake stays on", "It sticks to the wires", "The ash is soft"],
    "change": "Raise the inlet temperature",
    "expect": "The cake falls",
    "likely": "yes",
}


def reviewer(**overrides):
    """An override is a value, or a function of the call. It may give None, to leave the plain answer."""
    designs = iter(DESIGNS.items())

    def reply(call):
        plain = dict(_PLAIN)
        if "new_design" in fields(call):
            plain["title"], plain["new_design"] = next(designs)
        plain["cause"] = next(each for each in CAUSES if each not in call.prompt or each is CAUSES[-1])
        answer = {}
        for name, schema in fields(call).items():
            given = overrides.get(name, overrides.get(name.rstrip("_0123456789")))
            given = given(call) if callable(given) else given
            answer[name] = given if given is not None else plain.get(name) or schema["enum"][-1]
        return answer

    return reply


def when(answers):
    """The answer for the first text that the prompt has."""
    return lambda call: next((answer for text, answer in answers.items() if text in call.prompt), None)


def view(name):
    return f'View: "{name}"'


def concept(design):
    return f'Concept: "{design[:25]}'


def objecting(text=SPRINGS, **more):
    return reviewer(what_goes_wrong=when({view("data"): text}), **more)


def problem_in(folder, more=""):
    return write(folder / "gas.ariz.md", FILTER + more)


def review_with(reply, source, *options, name=MESH):
    """The outcome of `ariz review` in JSON, and the calls that the model got."""
    with MockOllama(reply) as model:
        return ariz_json("review", source, "--concept", name, *options, env=model.env), model.calls


def page(source, name="self-shedding-mesh"):
    return (folder_of(source) / f"review-{name}.md").read_text(encoding="utf-8")


def objections(outcome):
    return [each["text"].rstrip(".") for each in outcome.json["objections"]]
