import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._model.versions import has_old_layout, older, same, sort_key
from hypothesis import given
from hypothesis import strategies as st

ORDERS = [
    "23.0.rc3 23.0.0 23.0.7 24.1.rc2 24.1.rc2.2 24.1.rc3 24.1.0 24.1.0.3 24.1.1 25.0.rc1.1 25.3.rc1 25.10.0 26.0.rc1",
    "8.0.T63 8.0.RC3 8.0.0 8.3.RC1.alpha001 8.3.RC1 8.5.0.alpha002 8.5.0-beta.1 8.5.0 9.2.0~weekly.20260722.01 9.2.0",
    "2.1.0rc1 2.1.0 2.1.0.post4 2.1.0.post17 2.8.0 2.10.0",
]


@pytest.mark.parametrize("order", ORDERS)
def test_releases_sort_as_the_vendor_orders_them(order):
    assert sorted(set(order.split()), key=sort_key) == order.split()


def test_case_and_build_suffix_do_not_make_another_release():
    assert same("25.3.RC1", "25.3.rc1.b020")
    assert not same("25.3.rc1", "25.3.rc1.2")
    assert not same(None, None)


@given(st.text(), st.text())
def test_any_two_texts_compare_in_exactly_one_way(one, other):
    assert [older(one, other), older(other, one), same(one, other)].count(True) == 1


@pytest.mark.parametrize(("version", "old"), [("8.3.RC2", True), ("8.5.0.alpha002", True), ("8.5.0-beta.1", False)])
def test_the_layout_changed_after_the_alphas(version, old):
    assert has_old_layout(version) is old
