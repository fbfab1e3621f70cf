"""Reading the named environments. A node that has none never imports this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._base.files import owner_of
from .._base.stack import Stack
from .._base.trust import user_name
from .._layers.environments.read import named_builds
from .._layers.python.read import own_versions, read_own_python
from .._model.findings import StepError
from .._model.paths import DEFAULT
from .._model.verdicts import through_build
from .._read.access import closed_in_stack, describe_closed
from .._read.builds import Builds
from .environment import read_python_environment
from .fingerprint import fingerprint

if TYPE_CHECKING:
    from pathlib import Path

    from .._model.facts import NodeFacts, PythonEnvironment, ReadBuild
    from .._model.query import Query


def read_built(query: Query, venv: Path, cann_home: str | None) -> PythonEnvironment:
    state = Stack(query["stack_path"]).state()
    return read_python_environment({**query, "python_env": None}, state, venv, venv.parent, cann_home)


def _read_build(query: Query, facts: NodeFacts, vendor_files: str, builds: Builds, number: int) -> ReadBuild | None:
    stack = Stack(query["stack_path"])
    folder, venv, state = builds.folder(number), builds.venv(number), stack.state()
    record = builds.record(number)
    if record is None:
        return None
    pythons = [read_own_python(stack, version, venv, query["deep"]) for version in own_versions(state)]
    closed = closed_in_stack(
        stack, folder, venv, {query["user"], *query["device_users"]}, user_name(owner_of(stack.path))
    )
    build: ReadBuild = {
        "number": number,
        "record": record,
        "environment": read_built(query, venv, facts["stack"]["cann_home"]),
        "python_damage": [line for python in pythons if python["in_venv"] for line in python["damage"]],
        "closed": describe_closed({path: bits for path, bits in closed.items() if f"{path}/".startswith(f"{folder}/")}),
        "fingerprint": "",
    }
    build["fingerprint"] = fingerprint(through_build(facts, build), vendor_files)
    return build


def with_named_environments(query: Query, facts: NodeFacts, vendor_files: str) -> NodeFacts:
    stack, chosen = Stack(query["stack_path"]), query["build"]
    if chosen and chosen["name"] != DEFAULT:
        builds = Builds(stack.environments / chosen["name"])
        build = _read_build(query, facts, vendor_files, builds, chosen["number"])
        if build is None:
            cause = f"{builds.folder(chosen['number'])} was not finished."
            raise StepError("step-interrupted", cause, "Run the playbook again, which builds it anew.")
        return through_build(facts, build)
    ours, found = named_builds(stack), facts["stack"]["environments"]
    for name in query["environments"]:
        found[name] = {"builds": ours[name].read() if name in ours else [], "active": None}
        number = ours[name].active if name in ours else None
        if number is not None:
            found[name]["active"] = _read_build(query, facts, vendor_files, ours[name], number)
    return facts
