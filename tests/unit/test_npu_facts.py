import os

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._read import npu_smi as smi
from ansible_collections.npuops.ascend.plugins.module_utils._read.hdk import installed_hdk
from ansible_collections.npuops.ascend.plugins.module_utils._read.npu import read_npu
from hypothesis import given
from hypothesis import strategies as st

from .nodes import write

RULE = "+====+====+====+"


def table(cards, per_card, busy=(), hbm=3100):
    lines = ["| npu-smi 24.0.0      Version: 25.2.0 |", "| NPU Name | Health | Power(W) Temp(C) |", RULE]
    for card in cards:
        for chip in range(per_card):
            physical = f"  {card * 2 + chip}" if per_card == 2 else ""
            lines.append(f"| {card}     Ascend910 | OK   | -     40     0    / 0    |")
            lines.append(f"| {chip}{physical}    | 0000:C1:00.0 | 0     0    / 0    {hbm:<5}/ 65536 |")
    lines += ["| NPU  Chip | Process id | Process name | Process memory(MB) |", RULE]
    for card in cards:
        rows = [f"| {card}   {chip}  | 77{chip}   |      | 120 |" for chip in range(per_card) if (card, chip) in busy]
        lines += rows or [f"| No running processes found in NPU {card}     |"]
    return "\n".join(lines)


@given(
    st.lists(st.integers(0, 40000), min_size=1, max_size=8, unique=True),
    st.sampled_from([1, 2]),
    st.sampled_from(["\n", "\r\n", "  \n\n"]),
    st.data(),
)
def test_any_table_reads_back(cards, per_card, newline, data):
    chips = [(card, chip) for card in cards for chip in range(per_card)]
    busy = data.draw(st.sets(st.sampled_from(chips)))
    parsed = smi.parse_chips(table(cards, per_card, busy, 59196).replace("\n", newline))
    assert [(chip["npu_id"], chip["chip_id"], chip["busy"]) for chip in parsed] == [
        (*one, one in busy) for one in chips
    ]
    assert {chip["hbm_used_mb"] for chip in parsed} == {59196}


@given(st.integers(0, 900))
def test_a_table_cut_anywhere_never_calls_a_busy_chip_idle(length):
    everyone = {(card, chip) for card in (0, 1) for chip in (0, 1)}
    assert not any(smi.is_idle(chip) for chip in smi.parse_chips(table([0, 1], 2, everyone, 59000)[:length]))


@given(st.text(alphabet="|0123 \nNA:/OK²Processid"))
def test_noise_does_not_crash_the_parser(text):
    assert all(isinstance(chip["npu_id"], int) for chip in smi.parse_chips(text))


def test_the_950_has_its_name_in_a_cell_of_its_own():
    text = """
| NPU ID | Name        | Health       | Power(W) |
| 3      | Ascend950PR | Alarm        | 200.1  50   0 / 0 |
|        |             | NA           | 0   0 / 0   4400 / 98304 |
| NPU ID | Process id | Process name | Process memory(MB) |
| 3      | 91         | serve        | 100 |"""
    (chip,) = smi.parse_chips(text)
    assert (chip["npu_id"], chip["name"], chip["health"], chip["busy"]) == (3, "Ascend950PR", "Alarm", True)


def test_memory_in_use_without_a_listed_process_is_not_idle():
    assert [smi.is_idle(smi.parse_chips(table([0], 1, hbm=hbm))[0]) for hbm in (4300, 9835)] == [True, False]


@pytest.mark.parametrize(
    ("cards", "nodes", "visible", "expected"),
    [
        ([3, 4, 5], [3, 4, 5], None, [0, 1, 2]),
        ([0, 2], [0, 1, 2], None, [0, 2]),
        ([3, 4, 5], [3, 4, 5], "1,2", [None, 0, 1]),
        ([3, 4, 5], [3, 4, 5], "2,1", [None, None, None]),
        ([0, 32], [0, 1], None, [0, 1]),
    ],
)
def test_logical_ids(cards, nodes, visible, expected):
    chips = smi.parse_chips(table(cards, 1))
    smi.number_chips(chips, nodes, visible)
    assert [chip["logical_id"] for chip in chips] == expected


@pytest.fixture
def tool(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    return lambda name, script: write(tmp_path / "bin" / name, f"#!/bin/sh\n{script}\n").chmod(0o755)


def add_function(root, address, device, pci_class="0x120000", vendor="0x19e5"):
    for name, value in {"vendor": vendor, "device": device, "class": pci_class}.items():
        write(root / "sys/bus/pci/devices" / address / name, f"{value}\n")


def test_only_npus_count_among_huaweis_pci_functions(tmp_path, tool):
    tool("npu-smi", f"cat <<'END'\n{table([0], 2)}\nEND")
    add_function(tmp_path, "0000:01:00.0", "0xa250")
    add_function(tmp_path, "0000:02:00.0", "0xd803", pci_class="0x060400")
    add_function(tmp_path, "0000:03:00.0", "0xd803", vendor="0x8086")
    add_function(tmp_path, "0000:04:00.0", "0xd803")
    npu = read_npu(root=tmp_path)
    assert (npu["generation"], npu["supported"], npu["driver"]["running_version"]) == ("a3", True, "25.2.0")
    assert [function["address"] for function in npu["pci_devices"]] == ["0000:04:00.0"]


def test_the_slices_of_a_split_chip_are_not_chips(tmp_path):
    for address in ("0000:01:00.0", "0000:01:00.1"):
        add_function(tmp_path, address, "0xd802")
    (tmp_path / "sys/bus/pci/devices/0000:01:00.1/physfn").symlink_to("../0000:01:00.0")
    assert [function["address"] for function in read_npu(root=tmp_path)["pci_devices"]] == ["0000:01:00.0"]


def test_only_a_chip_that_is_not_ok_is_asked_for_its_fault_codes(tmp_path, tool):
    health = "Health Status : Alarm\\nError Code : A4025021 8C03A000\\nError Information : node 12345678\\n"
    overview = table([0, 4], 1).replace("4     Ascend910 | OK", "4     Ascend910 | Alarm")
    tool("npu-smi", f"echo $* >> {tmp_path}/calls; [ $# = 1 ] && echo '{overview}' || printf '{health}'")
    assert [chip["faults"] for chip in read_npu(root=tmp_path)["chips"]] == [[], ["A4025021", "8C03A000"]]
    assert [line for line in (tmp_path / "calls").read_text().splitlines() if "health" in line] == [
        "info -t health -i 4 -c 0"
    ]


@pytest.mark.parametrize(
    ("script", "error"),
    [("echo 'dcmi module initialize failed. ret is -8005'; exit 187", "-8005"), ("sleep 60", "time limit")],
)
def test_a_failing_npu_smi_is_data(tmp_path, tool, script, error):
    tool("npu-smi", script)
    npu = read_npu(1, tmp_path)
    assert npu["chips"] == []
    assert error in npu["smi_error"]


def test_driver_files_are_read_from_the_recorded_prefix_however_saved(tmp_path):
    write(tmp_path / "etc/ascend_install.info", "\ufeffUserGroup=npu\r\n\r\nDriver_Install_Path_Param=/data/hw\r\n")
    write(tmp_path / "data/hw/driver/version.info", "package_version=1\r\nVersion=24.1.rc3\r\nInnerversion=V1\r\n")
    (tmp_path / "data/hw/firmware/version.info").mkdir(parents=True)
    driver, firmware = installed_hdk(tmp_path)
    assert (driver["version"], driver["group"], driver["complete"], firmware["version"]) == (
        "24.1.rc3",
        "npu",
        False,
        None,
    )


@pytest.mark.parametrize("warning", ["", "[WARNING]The driver package may not be completely installed, which may"])
def test_npu_smi_says_whether_a_missing_status_means_an_unfinished_install(tmp_path, tool, warning):
    tool("npu-smi", f"echo '{table([0], 1)}'; echo '{warning}'")
    write(tmp_path / "usr/local/Ascend/driver/version.info", "Version=25.2.0")
    write(tmp_path / "usr/local/Ascend/driver/tools/upgrade-tool")
    assert read_npu(root=tmp_path)["driver"]["complete"] is not bool(warning)
