"""Every file in tests/captures goes through the parsers again. See docs/hardware.md."""

import json
import platform
import re
from pathlib import Path

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base.files import read_record
from ansible_collections.npuops.ascend.plugins.module_utils._base.process import Outcome
from ansible_collections.npuops.ascend.plugins.module_utils._node.capture import capture, command_line, derive
from ansible_collections.npuops.ascend.plugins.module_utils._node.redaction import Redactor
from ansible_collections.npuops.ascend.plugins.module_utils._read import hccn as _hccn
from ansible_collections.npuops.ascend.plugins.module_utils._read import npu as _npu
from ansible_collections.npuops.ascend.plugins.module_utils._read.cann import read_prefix

from .captures import FOLDER, LAB, rebuild

CAPTURES = sorted(FOLDER.glob("*.json"))


@pytest.fixture
def replay(tmp_path, monkeypatch):
    def facts_of(record):
        def answer(argv, *_, **__):
            recorded = record["commands"].get(command_line(argv), {"rc": 127, "output": ["not recorded"]})
            return Outcome(recorded["rc"], "\n".join(recorded["output"]))

        rebuild(record, tmp_path)
        monkeypatch.setattr(platform, "machine", lambda: record["node"]["arch"])
        monkeypatch.setattr(platform, "release", lambda: record["node"]["kernel"])
        monkeypatch.setattr(_npu, "which", lambda name: name if f"{name} info" in record["commands"] else None)
        monkeypatch.setattr(_hccn.time, "sleep", lambda _: None)
        facts = derive(tmp_path, answer, "\n".join(record["hccn_conf"]))
        prefix = record["facts"]["cann"]["prefix"]
        facts["cann"] = {**read_prefix(tmp_path / (prefix or "absent").lstrip("/")), "prefix": prefix}
        return json.loads(json.dumps(facts).replace(str(tmp_path), ""))

    return facts_of


def as_far_as(recorded, derived):
    """Without the keys that were added after the capture was made."""
    if isinstance(recorded, dict) and isinstance(derived, dict):
        return {key: as_far_as(recorded[key], value) for key, value in derived.items() if key in recorded}
    if isinstance(recorded, list) and isinstance(derived, list) and len(recorded) == len(derived):
        return list(map(as_far_as, recorded, derived))
    return derived


@pytest.mark.parametrize("path", CAPTURES, ids=lambda path: path.stem)
def test_a_capture_gives_its_facts(path, replay):
    record = read_record(path)
    facts = replay(record)
    assert as_far_as(record["facts"], facts) == record["facts"]
    # The same parsers made the recorded facts, so a table that they could not read would agree with itself.
    table = "\n".join(record["commands"].get("npu-smi info", {}).get("output", []))
    assert len(facts["npu"]["chips"]) >= len(re.findall(r"(?i)\b[0-9a-f]{4}:[0-9a-f]{2}:[0-9a-f]{2}\.[0-7]\b", table))
    assert facts["npu"]["generation"] or not facts["npu"]["chips"], "the chips' PCI id is unknown"


@pytest.mark.parametrize(
    ("section", "old", "new"),
    [
        ("commands", "| OK ", "| Alarm "),
        ("commands", "link status: UP", "link status: DOWN"),
        ("pci", "0xd802", "0xd803"),
        ("files", "Version=25.5.0", "Version=25.5.1"),
        ("links", "cann-8.5.0", "cann-9.0.0"),
        ("present", "upgrade-tool", "other"),
        ("hccn_conf", "gateway_0", "other_0"),
    ],
)
def test_each_part_of_a_capture_counts(section, old, new, replay):
    record = read_record(LAB)
    record[section] = json.loads(json.dumps(record[section]).replace(old, new))
    assert as_far_as(record["facts"], replay(record)) != record["facts"]


def test_a_node_in_a_home_folder_is_recorded_without_its_owner_and_replays(tmp_path_factory, monkeypatch, replay):
    root, lab = tmp_path_factory.mktemp("node"), json.dumps(read_record(LAB))
    private = lab.replace("/usr/local/Ascend", "/home/alice/Ascend").replace("HwHiAiUser", "alices")
    private = private.replace("198.18.0.", "10.77.1.").replace("| x     ", "| secret")
    record = json.loads(private)
    rebuild(record, root)

    def run(argv, *_, **__):
        recorded = record["commands"][command_line(argv)]
        return Outcome(recorded["rc"], "\n".join(recorded["output"]))

    monkeypatch.setattr(f"{capture.__module__}.run", run)
    monkeypatch.setattr(_npu, "which", Path)
    monkeypatch.setattr(f"{capture.__module__}.read_conf", lambda: "\n".join(record["hccn_conf"]))
    monkeypatch.setattr(platform, "machine", lambda: record["node"]["arch"])
    made = capture(record["facts"]["cann"], [], root)
    assert len(set(re.findall(r"alice|10\.77|secret", private))) == 3
    assert re.findall(r"alice|10\.77|secret", json.dumps(made)) == []
    assert replay(made) == made["facts"]
    assert [command for command in made["commands"] if "-tls" in command] == [], "it would add to hccn.conf"
    assert made["links"]["/prefix1/ascend-toolkit/latest"] == "../cann-8.5.0"
    assert made["facts"]["cann"]["home"] == "/prefix1/cann-8.5.0"


@pytest.mark.parametrize(
    ("text", "redacted"),
    [
        ("\tSerial Number    : 102AB 77\n\tModel : NA", "\tSerial Number    : xxxxx xx\n\tModel : NA"),
        ("VDie ID : 1A2B3C4D 00E0F1A2", "VDie ID : xxxxxxxx xxxxxxxx"),
        ("mac addr: 0c:4f:9b:12:ab:01, 0c4f-9b12-ab01", "mac addr: xx:xx:xx:xx:xx:xx, xxxx-xxxx-xxxx"),
        ("ipaddr:9.0.0.1\ngateway:9.0.0.2, to 9.0.0.1.", "ipaddr:198.18.0.1\ngateway:198.18.0.2, to 198.18.0.1."),
        ("ip_route_0=add 10.1.0.0/16 via 10.2.0.1", "ip_route_0=add 198.18.0.1/16 via 198.18.0.2"),
        ("Version=24.1.0.3 from 10.0.0.7", "Version=24.1.0.3 from 198.18.0.1"),
        ("IPv6address_0=fd00:12::a\nip:fd00:1:2:3:4:5:6:7", "IPv6address_0=2001:db8::1\nip:2001:db8::1"),
        ("  issuer[/O=Firm/CN=ca.firm.test]", "  issuer[x]"),
        ("UserName=bob\nUserGroup=staff", "UserName=someone\nUserGroup=someone"),
        ("path=/data/alice/Ascend/cann, not /home/bob/x.", "path=/prefix1/cann, not /removed."),
        ("alice@rack7.firm.test: no", "xxxxx@xxxxxxxxxxxxxxx: no"),
        ("| Process name |\n| 12345 |", "| Process name |\n| x     |"),
        ("| Process name | Of  |\n| a|b.py | bob |", "| Process name | Of  |\n| x| x   | x   |"),
    ],
)
def test_what_identifies_is_removed(text, redacted):
    assert Redactor(["alice", "rack7"], ["/data/alice/Ascend"]).text(text) == redacted


@pytest.mark.parametrize(
    "text",
    [
        "| npu-smi 24.1.0.3      Version: 24.1.0.3 |",
        "\tFirmware Version   : 7.8.0.5.216\n\tSoftware Version : 9.0.0.0\n\tSerial Number : NA",
        "compatible_version_fw=[7.0.0.1,9.0.0.0]",
        "compatible_version_drv=[23.0.0.1,23.0.0.],[24.1.0.3,24.1.0.9]",
        "toolkit_running_version=[7.6.0.1:8.0.0.1]",
        'required_package_aoe_version=">=7.6.0.1, <=8.2.0.1"',
        "    Ascend-cann-atb : 9.0.0.0",
        "path=/usr/local/Ascend/cann-9.0.0.0/aarch64-linux",
        "| 0   0 | 0000:C1:00.0 | 0    0 / 0   59196/ 65536 |",
        "package_name=Ascend-cann-910b-ops\nUserName=HwHiAiUser",
        "12:30:59 default gateway:0.0.0.0 netmask:255.255.0.0",
    ],
)
def test_versions_and_the_vendors_words_stay(text):
    assert Redactor(["ops", "gateway", "npu", "0"], ["/usr/local/Ascend"]).text(text) == text
