"""Reading the named environments. A node that has none never imports this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._base.files import owner_of
from .._base.stack import Stack
from .._base.trust import user_name
from .._layers.environments.read import ACTIVE, linked, read_builds, record_in
from .._layers.python.read import own_versions, read_own_python
from .._model.findings import StepError
from .._model.verdicts import through_build
from .._read.access import closed_in_stack, describe_closed
from .environment import read_python_environment
from .fingerprint import fingerprint

if TYPE_CHECKING:
    from pathlib import Path

    from .._model.facts import NodeFacts, PythonEnvironment, ReadBuild
    from .._model.query import Query
    from .._model.records import EnvironmentRecord


def read_built(query: Query, folder: Path, record: EnvironmentRecord, cann_home: str | None) -> PythonEnvironment:
    state = Stack(query["stack_path"]).state()
    found = read_python_environment({**query, "python_env": None}, state, folder / "venv", folder, cann_home)
    health = found["health"]
    for ignored in health["absent"].keys() - record["installed"].keys():  # the lock does without them
        del health["absent"][ignored], health["needed_by"][ignored], health["damaged"][ignored]
    return found


def _read_build(query: Query, facts: NodeFacts, vendor_files: str, name: str, number: int) -> ReadBuild | None:
    stack = Stack(query["stack_path"])
    folder, state = stack.build(name, number), stack.state()
    record, venv = record_in(folder), folder / "venv"
    if record is None:
        return None
    pythons = [read_own_python(stack, version, venv, query["deep"]) for version in own_versions(state)]
    closed = closed_in_stack(stack, folder, {query["user"], *query["device_users"]}, user_name(owner_of(stack.path)))
    build: ReadBuild = {
        "number": number,
        "record": record,
        "environment": read_built(query, folder, record, facts["stack"]["cann_home"]),
        "python_damage": [line for python in pythons if python["in_venv"] for line in python["damage"]],
        "closed": describe_closed({path: bits for path, bits in closed.items() if f"{path}/".startswith(f"{folder}/")}),
        "fingerprint": "",
    }
    build["fingerprint"] = fingerprint(through_build(facts, build), vendor_files)
    return build


def with_named_environments(query: Query, facts: NodeFacts, vendor_files: str) -> NodeFacts:
    stack, chosen = Stack(query["stack_path"]), query["build"]
    if chosen:
        build = _read_build(query, facts, vendor_files, chosen["name"], chosen["number"])
        if build is None:
            cause = f"{stack.build(chosen['name'], chosen['number'])} was not finished."
            raise StepError("step-interrupted", cause, "Run the playbook again, which builds it anew.")
        return through_build(facts, build)
    for name in query["environments"]:
        number = linked(stack, name, ACTIVE)
        active = None if number is None else _read_build(query, facts, vendor_files, name, number)
        facts["stack"]["environments"][name] = {"builds": read_builds(stack, name), "active": active}
    return facts
