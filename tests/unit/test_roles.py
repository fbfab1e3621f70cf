"""The roles' argument specs and other generated files."""

import sys
from datetime import date

import pytest
import yaml
from ansible.module_utils.common.arg_spec import ArgumentSpecValidator
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.settings import PREFIX, VARIABLES, convert_setting

from tests.playbook import ROOT, play
from tools.roles.files import render

from .playbooks import local_inventory, own_playbook

PUBLIC = sorted({path.name for path in ROOT.glob("roles/*")} - {"common", "rollout"})
TEXTS = ["", " ", "5", " 5 ", "010", "auto", "none", "No", " yes ", "a,b", "['a']", "10%", "9.0.0", "/opt/x", "all"]
AS_PEOPLE_TYPE = [*TEXTS, None, True, False, 0, 1, 5, 1.0, date(2026, 1, 1), [], ["a"], ["cann"], {}, {"a": None}]


def specs(role):
    return yaml.safe_load((ROOT / f"roles/{role}/meta/argument_specs.yml").read_text())["argument_specs"]


def described(role):
    options = specs(role)["main"]["options"]
    return {name.removeprefix(PREFIX) for name in options if "preflight" not in options[name]["description"]}


def accepted(variable, value):
    try:
        convert_setting(variable.removeprefix(PREFIX), value)
    except StepError:
        return False
    return True


def test_the_generated_files_are_current():
    stale = [str(path) for path, text in render().items() if not path.exists() or path.read_text() != text]
    assert not stale, "Run `make docs`."


@pytest.mark.parametrize("role", PUBLIC)
def test_a_public_role_has_a_spec_for_main_alone_that_takes_every_variable(role):
    assert list(specs(role)) == ["main"] and specs(role)["main"]["short_description"]
    assert sorted(specs(role)["main"]["options"]) == sorted(VARIABLES)


def test_a_role_describes_the_variables_that_concern_it():
    assert {"driver_version", "allow_reboot", "accept_eula", "artifact_source"} <= described("driver")
    assert {"torch_version", "python_env"} <= described("frameworks") and "hccn_subnet" in described("hccn")
    assert not {"torch_version", "hccn_subnet", "uninstall", "rollout_batch"} & described("driver")


@pytest.mark.parametrize("role", PUBLIC)
def test_a_spec_refuses_nothing_that_the_plan_accepts(role):
    refused = [
        (name, value)
        for name, option in specs(role)["main"]["options"].items()
        for value in AS_PEOPLE_TYPE
        if accepted(name, value) and ArgumentSpecValidator({name: option}).validate({name: value}).error_messages
    ]
    assert not refused


@pytest.fixture
def inventory(tmp_path):
    paths = {"base_python": sys.executable, "stack_path": tmp_path / "stack"}
    return [local_inventory(tmp_path / "hosts.json", {"here": {}}, **paths)]


def run_roles(inventory, *roles, **variables):
    playbook = own_playbook(inventory[0].parent, roles=roles)
    return play(inventory, "all", "--check", playbook=playbook, env={"ANSIBLE_STDOUT_CALLBACK": "default"}, **variables)


def test_roles_run_with_values_as_people_type_them(inventory):
    empty = dict.fromkeys(("chip_count", "keep_releases", "hccn_index", "hccn_tls", "driver_for_all", "user"), "")
    words = {"confirm": "auto", "third_party": "auto", "firmware_version": "none", "mpi": False, "nnal": "No"}
    numbers = {"install_timeout": "600", "verify_timeout": " 90 ", "rollout_batch": 3}
    lists = {"agents": "one, two", "uninstall": ["mpi"], "device_users": [], "pip_options": {"retries": 2}}
    prune = {"role": "npuops.ascend.prune", "ascend_rollout_wait": "5"}
    outcome = run_roles(inventory, "npuops.ascend.preflight", prune, **empty, **words, **numbers, **lists)
    assert outcome.rc == 0 and outcome.output.count("Validating arguments against arg spec") == 2
    # Not deprecations: ansible-core 2.16.20 gives one for its own validation task, whatever the role.
    assert "[WARNING]" not in outcome.output


def test_a_role_refuses_a_misspelt_parameter(inventory):
    outcome = run_roles(inventory, {"role": "npuops.ascend.prune", "keep_releases": 2})
    assert outcome.rc == 2 and "keep_releases. Supported parameters" in " ".join(outcome.output.split())


@pytest.mark.parametrize("playbook", ["site.yml", "playbooks/uninstall.yml"])
def test_the_playbooks_gain_no_validation_task(inventory, playbook):
    default = {"ANSIBLE_STDOUT_CALLBACK": "default"}
    outcome = play(inventory, "all", "--check", playbook=playbook, env=default, uninstall="mpi")
    assert outcome.rc == 0 and "npuops.ascend.common : Plan]" in outcome.output
    assert "Validating arguments" not in outcome.output
