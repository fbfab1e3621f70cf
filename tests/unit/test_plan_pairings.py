"""The plan against what is published: the wheels that exist, and the pairings that Huawei calls compatible."""

import pytest

from .nodes import ITS_OWN_PYTHON, Node, findings, wanted


@pytest.mark.parametrize(
    ("pins", "arch", "last", "refuser"),
    [
        ({"cann_version": "8.3.RC1"}, "aarch64", 11, "torch_npu 2.8.0"),
        ({"cann_version": "8.3.RC1", "torch_npu_version": "2.7.1"}, "x86_64", 11, "torch_npu 2.7.1"),
        ({"cann_version": "8.5.0", "torch_npu_version": "2.6.0.post5"}, "x86_64", 12, "torch_npu 2.6.0.post5"),
        ({"cann_version": "8.5.0", "torch_npu_version": "2.9.0"}, "aarch64", 12, "torch_npu 2.9.0"),
        ({"cann_version": "9.1.0", "torch_npu_version": "2.12.0"}, "aarch64", 13, "torch_npu 2.12.0"),
        ({"cann_version": "9.1.0", "torch_npu_version": "2.10.0.post6"}, "aarch64", 12, "torch_npu 2.10.0.post6"),
        ({"cann_version": "9.1.0", "torch_npu_version": "2.10.0.post6"}, "x86_64", 11, "torch_npu 2.10.0.post6"),
        ({"chip": "none", "torch_version": "2.5.1"}, "aarch64", 12, "torch 2.5.1"),
        ({"chip": "none", "torch_version": "2.5.1"}, "x86_64", 13, "torch 2.5.1"),
        ({"chip": "none", "torch_version": "2.14.0"}, "x86_64", 14, "torch 2.14.0"),
        ({"mindspore_version": "2.8.0", "torch_version": "none", "chip": "none"}, "x86_64", 12, "MindSpore 2.8.0"),
    ],
)
def test_the_pythons_end_where_the_wheels_do(pins, arch, last, refuser):
    def errors(minor):
        node = Node(None if "chip" in pins else "a2", arch, f"3.{minor}.1")
        return findings(node.plan(pypto_version="none", **pins, **ITS_OWN_PYTHON))

    assert errors(last) == {}
    assert refuser in errors(last + 1)["python-unsupported"]["cause"]


def test_a_torch_npu_that_is_already_there_needs_no_wheel():
    node = Node(python="3.12.1").with_driver().with_cann("8.3.RC1").with_packages(torch_npu="2.8.0")
    assert "torch==2.8.0" in wanted(node.plan())


@pytest.mark.parametrize(
    ("cann", "torch_npu"),
    [
        ("8.0.RC2", "2.5.1"),
        ("8.0.RC3", "2.8.0"),
        ("8.0.0", "2.9.0"),
        ("8.1.RC1", "2.8.0.post4"),
        ("8.3.RC1", "2.6.0"),
        ("8.5.0", "2.8.0.post4"),
        ("8.5.0", "2.12.0"),
        ("8.5.2", "2.8.0.post2"),
        ("9.0.0", "2.8.0.post2"),
        ("9.0.1", "2.8.0.post5"),
        ("9.1.0", "2.8.0.post4"),
        ("9.1.1", "2.9.0.post6"),
    ],
)
def test_a_compatible_torch_npu_is_neither_blocked_nor_doubted(cann, torch_npu):
    plan = Node().with_driver().with_cann(cann).plan(torch_npu_version=torch_npu)
    assert f"torch_npu=={torch_npu}" in wanted(plan)
    assert [finding for finding in plan["findings"] if "torch_npu" in finding["cause"]] == []


@pytest.mark.parametrize(
    ("cann", "torch_npu"),
    [("8.0.RC3", "2.8.0.post2"), ("8.0.0", "2.8.0.post4"), ("8.3.RC1", "2.9.0.post6"), ("8.5.0", "2.8.0")],
)
def test_a_torch_npu_just_outside_huaweis_table_is_blocked(cann, torch_npu):
    plan = Node().with_driver().with_cann(cann).plan(torch_npu_version=torch_npu)
    assert list(findings(plan)) == ["framework-cann-mismatch"]


@pytest.mark.parametrize(
    ("cann", "torch", "torch_npu"),
    [("9.1.0", "2.8.0", "2.8.0.post4"), ("8.0.0", "2.9.0", "2.9.0"), ("8.5.0", "2.9.0", "2.9.0")],
)
def test_a_torch_gets_the_paired_torch_npu_or_else_a_compatible_one(cann, torch, torch_npu):
    assert f"torch_npu=={torch_npu}" in wanted(Node().plan(cann_version=cann, torch_version=torch))


@pytest.mark.parametrize(("torch_npu", "faulty"), [("2.8.0.post4", False), ("2.8.0", True)])
def test_the_audit_faults_only_a_torch_npu_that_is_not_compatible(torch_npu, faulty):
    node = Node().with_driver().with_cann("8.5.0").with_packages(torch="2.8.0", torch_npu=torch_npu)
    assert ("framework-cann-mismatch" in str(node.audit())) == faulty


@pytest.mark.parametrize(("cann", "warned"), [("8.1.RC1", True), ("8.3.RC1", False)])
def test_a_mindspore_that_the_index_lacks_is_announced(cann, warned):
    plan = Node().plan(cann_version=cann, mindspore_version="auto")
    assert any("index has no MindSpore" in finding["cause"] for finding in plan["findings"]) == warned


@pytest.mark.parametrize(
    ("cann", "driver", "torch_npu"),
    [("8.5.1", "25.5.0", "2.9.0"), ("9.2.0", "26.1.1", "2.9.0.post9"), ("9.2.2", "26.1.1", "2.9.0.post9")],
)
def test_one_pin_is_enough_for_a_bare_node(cann, driver, torch_npu):
    plan = Node().plan(cann_version=cann)
    assert (plan["blockers"], plan["report"]["targets"]["driver"]) == ("", driver)
    assert f"torch_npu=={torch_npu}" in wanted(plan)
