"""What a failing image is blamed for."""

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base.process import Outcome
from ansible_collections.npuops.ascend.plugins.module_utils._layers.image.apply import _fault

from .nodes import Node, findings, settings


def with_engine(engine="podman"):
    node = Node().converged()
    node.stack["image"] = {"engine": engine, "through_runtime": False, "verdict": None}
    return node


@pytest.mark.parametrize(
    ("cann", "ops", "blame"),
    [
        ("9.0.0", "A3", "has the operators of a3 chips, and the node has a2"),
        ("8.1.RC1", "910b", "does not support the node's driver 25.5.1"),
        ("12.0.0", "910b", "CANN 12.0.0, which may be too new"),
        ("9.0.0", "910b", "fails the check, which exited with 1"),
    ],
)
def test_the_fault_is_named_from_the_images_own_records(cann, ops, blame):
    node = with_engine()
    catalog = {"cann": {"8.1.RC1": {"drivers": {"paired": [], "compatible": [], "incompatible": ["25.5.1"]}}}}
    step = node.plan(cdi=True, verify_image="a", catalog=catalog)["steps"]["image"]
    said = f"image: package_name=Ascend-cann-toolkit version={cann}\nimage: package_name=Ascend-cann-{ops}-ops\n"
    assert blame in _fault(Outcome(1, said), node.inputs()[3], step)


@pytest.mark.parametrize(("engine", "cdi", "fix"), [(None, True, "Install one"), ("podman", False, "ascend_cdi")])
def test_a_node_that_cannot_give_a_container_a_chip_is_blocked_before_any_change(engine, cdi, fix):
    assert fix in findings(with_engine(engine).plan(cdi=cdi, verify_image="a"))["invalid-setting"]["fix"]


@pytest.mark.parametrize("name", ["--privileged", "a b", "https://registry.test/a", "a;b"])
def test_what_is_no_images_name_is_refused(name):
    with pytest.raises(Exception, match="not the name of an image"):
        settings(verify_image=name)
