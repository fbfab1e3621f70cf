"""Each row under Defaults in docs/support.md: what the plan asks of pip must resolve, on each Python that is stated."""

import pytest
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.catalog import Catalog

from tests.lab.build import wheels
from tests.unit.nodes import ITS_OWN_PYTHON, ROOT, Node, files
from tests.unit.nodes import wanted as requirements_of

from .clients import ARCHITECTURES, GLIBC, PYTHONS, Resolver, between, for_each

CPU = "CPU-only"


def stated_rows():
    section = (ROOT / "docs/support.md").read_text().partition("\n## Defaults")[2].partition("\n## ")[0]
    lines = [line for line in section.splitlines() if line.startswith("|")]
    heading, _rule, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    assert len(rows) > 1
    return {row[0].removesuffix(" (default)"): dict(zip(heading, row, strict=True)) for row in rows}


def pythons_in(cell):
    return between(*cell.split(" to ")) if " to " in cell else []


ROWS = stated_rows()
TARGETS = [(row, python, arch) for row in ROWS for python in pythons_in(ROWS[row]["Python"]) for arch in ARCHITECTURES]


def plan_of(row, python, arch, **pins):
    node = Node(None if row == CPU else "a2", arch, f"{python}.0")
    node.host["glibc"] = GLIBC
    return node.plan(**({"chip": "none"} if row == CPU else {"cann_version": row}), **pins, **ITS_OWN_PYTHON)


def gets_mindspore_from_the_index(plan):
    return not plan["blockers"] and not any("index has no MindSpore" in one["cause"] for one in plan["findings"])


WITH_MINDSPORE = [one for one in TARGETS if gets_mindspore_from_the_index(plan_of(*one, mindspore_version="auto"))]
CASES = [*((*target, "none") for target in TARGETS), *((*target, "auto") for target in WITH_MINDSPORE)]


@pytest.fixture(scope="module")
def resolver(tmp_path_factory):
    return Resolver(tmp_path_factory.mktemp("index"))


@pytest.fixture(scope="module")
def faults(resolver):
    wanted = {case: requirements_of(plan_of(*case[:3], mindspore_version=case[3])) for case in CASES}
    # The index has no +cpu build. An empty wheel stands in for it, so that torch_npu's own pin on torch is still held.
    for requirement in {one for listed in wanted.values() for one in listed if one.endswith("+cpu")}:
        wheels.write(resolver.wheels, *requirement.split("=="), {})
    assert all(wanted.values())
    return for_each(lambda *case: resolver.fault(wanted[case], *case[1:3]), CASES)


@pytest.mark.parametrize("arch", ARCHITECTURES)
@pytest.mark.parametrize("row", ROWS)
def test_the_plan_accepts_just_the_stated_pythons(row, arch):
    accepted = [python for python in PYTHONS if not plan_of(row, python, arch)["blockers"]]
    assert accepted and accepted == pythons_in(ROWS[row]["Python"])


@pytest.mark.parametrize("case", CASES, ids="-".join)
def test_the_requirements_resolve(faults, case):
    assert faults[case] is None, faults[case]


@pytest.mark.parametrize("row", [row for row in ROWS if row != CPU])
def test_the_cpu_build_is_fetched_for_just_the_stated_pythons(row):
    plans = {python: plan_of(row, python, "x86_64") for python in pythons_in(ROWS[row]["Python"])}
    torch = f"torch-{ROWS[row]['torch']}+cpu-"
    fetched = [python for python, plan in plans.items() if any(name.startswith(torch) for name in files(plan))]
    assert fetched == pythons_in(ROWS[row]["Huawei's `+cpu` torch"])


def test_mindspore_is_among_the_cases():
    assert {CPU, Catalog().data["default_cann"]} <= {row for row, _python, _arch in WITH_MINDSPORE}


def test_a_python_without_a_wheel_does_not_resolve(resolver):
    assert "cp312" in resolver.fault(["torch_npu==2.8.0"], "3.12", "aarch64")
