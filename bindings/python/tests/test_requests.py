"""The cases that every front end must answer alike."""

import dataclasses
import json

import pytest
from support import data_lines

import cubist
from cubist import _core, _options

RENAMED = {"time": "seconds", "tables": "table_size", "from": "cube"}


def answer_to(command, text, options):
    if command == "scramble":
        return {"scrambles": cubist.scramble_many(options.pop("count", 1), **options)}
    if command == "check":
        return {
            "facelets": cubist.check(text, **options),
            "solved": cubist.is_solved(text, **options),
        }
    if command == "apply":
        cube = cubist.apply(text, **options)
        return {"cube": cube, "solved": cubist.is_solved(cube, input="mask")}
    if command == "simplify":
        return dataclasses.asdict(cubist.simplify(text, **options))
    if command == "analyse":
        return dataclasses.asdict(cubist.analyse(text, **options))
    solved = dataclasses.asdict(cubist.solve(text, **options))
    return {**solved, "solution": solved["moves"], "solutions": sorted(solved["solutions"])}


@pytest.mark.parametrize("row", data_lines("requests.jsonl"), ids=lambda row: row[13:70])
def test_a_request_is_answered_as_everywhere(row):
    case = json.loads(row)
    options = {
        RENAMED.get(name, name.replace("-", "_")): value for name, value in case["options"].items()
    }
    try:
        answer = answer_to(case["command"], case.get("text"), options)
    except cubist.CubistError as error:
        answer = {**vars(error), "stickers": list(error.stickers)}
    assert ("code" in answer) == ("error" in case), answer
    wanted = case.get("error", case.get("answer", {"scrambles": case.get("scrambles")}))
    assert {name: answer[name] for name in wanted} == wanted
    assert case.get("mentions", "") in str(answer)


@pytest.mark.parametrize(
    ("command", "typed", "own_parameters"),
    [
        ("solve", _options.SolveOptions, set()),
        ("scramble", _options.ScrambleOptions, {"count"}),
        ("check", _options.CubeOptions, set()),
        ("apply", _options.CubeOptions, {"cube"}),
        ("simplify", _options.SimplifyOptions, set()),
        ("analyse", _options.AnalyseOptions, {"solution"}),
    ],
)
def test_every_option_of_the_core_has_a_type(command, typed, own_parameters):
    assert set(_core.option_kinds(command)) == set(typed.__annotations__) | own_parameters


def test_an_unknown_option_is_a_type_error():
    with pytest.raises(TypeError, match="unexpected keyword argument 'colour'"):
        cubist.solve("R", colour="red")


def test_an_error_lists_its_repairs():
    with pytest.raises(cubist.CubistError) as caught:
        cubist.check("D" + cubist.apply("")[1:])
    assert caught.value.repairs[0].facelets == caught.value.repair == cubist.apply("")
