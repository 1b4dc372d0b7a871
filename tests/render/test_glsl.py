"""The shaders use nothing that GLSL leaves undefined. Pixels cannot show it, since Mesa does what was meant."""

import re

import moderngl
import pytest

from redmire.render.frame import Frame
from redmire.render.sprites import SpriteBatch


@pytest.fixture(scope="module")
def glsl(ctx, new_stage):
    """The source of every program that the game compiles."""
    sources, compile_program = [], moderngl.Context.program

    def program(context, **shaders):
        sources.extend(shaders.values())
        return compile_program(context, **shaders)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(moderngl.Context, "program", program)
        SpriteBatch(ctx), Frame(ctx), new_stage().start().picture()
    return re.sub("//.*", "", "\n".join(sources))


def calls(glsl, name):
    """The arguments of each call of a function."""
    found = []
    for call in re.finditer(rf"\b{name}\(", glsl):
        depth, arguments = 0, [""]
        for character in glsl[call.end() :]:
            depth += (character == "(") - (character == ")")
            if depth < 0:
                break
            if character == "," and not depth:
                arguments.append("")
            else:
                arguments[-1] += character
        found.append([argument.strip() for argument in arguments])
    return found


def test_the_edges_of_every_smoothstep_and_clamp_are_numbers_that_rise(glsl):
    edges = [arguments[:2] for arguments in calls(glsl, "smoothstep")] + [each[1:] for each in calls(glsl, "clamp")]
    assert len(edges) > 20
    assert [(low, high) for low, high in edges if not float(low) < float(high)] == []


def test_no_root_or_power_is_taken_of_what_could_be_negative(glsl):
    bases = [arguments[0] for name in ("pow", "sqrt") for arguments in calls(glsl, name)]
    assert bases
    assert [base for base in bases if not re.fullmatch(r"max\(.*, 0\.0\)|clamp\(.*, 0\.0, [\d.]+\)", base)] == []


def test_no_angle_is_taken_of_a_point_at_the_origin(glsl):
    guarded = "local == vec2(0.0) ? 0.0 : atan(local.y, local.x)"
    assert len(calls(glsl, "atan")) == glsl.count(guarded) > 0


def test_no_other_function_with_a_limited_domain_is_used_without_a_rule_here(glsl):
    names = ("normalize", "inversesqrt", "log", "log2", "asin", "acos", "acosh", "atanh", "mod")
    assert [name for name in names if calls(glsl, name)] == []
