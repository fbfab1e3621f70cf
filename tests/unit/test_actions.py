"""The actions' arguments, their documentation, and the variables that they read of earlier tasks."""

import ast
import json
import re
from importlib import import_module
from types import SimpleNamespace
from typing import Annotated, Literal, TypedDict

import pytest
import yaml
from ansible_collections.npuops.ascend.plugins.plugin_utils._ansible.arguments import (
    Default,
    Secret,
    spec_of,
)
from ansible_collections.npuops.ascend.plugins.plugin_utils._ansible.registered import Variables

from tests.playbook import ROOT, play
from tools.pages.reference import documentation_of

MODULES = {path.stem: path for path in sorted(ROOT.glob("plugins/modules/[a-z]*.py"))}
ACTIONS = sorted(path.stem for path in ROOT.glob("plugins/action/[a-z]*.py"))
PUBLIC = {"npu_facts", "cann_facts", "framework_facts"}
# The modules whose result each accessor takes the variable for.
REGISTERED_BY = {
    "_ascend_survey": "survey",
    "_ascend_node": "stack_facts",
    "_ascend_plan": "plan",
    "_ascend_addresses": "hccn_inventory",
    "_ascend_hccn": "hccn",
    "_ascend_softmax": "softmax environments",
    "_ascend_comparison": "hccn_compare",
    "_ascend_ranks": "rank_facts",
}


def action_class(action):
    return import_module(f"ansible_collections.npuops.ascend.plugins.action.{action}").ActionModule


def takes(action):
    return action_class(action).takes


def mappings(value):
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from mappings(item)


@pytest.fixture(scope="module")
def tasks():
    files = [*ROOT.glob("roles/*/tasks/*.yml"), *ROOT.glob("playbooks/*.yml")]
    return [task for path in files for task in mappings(yaml.safe_load(path.read_text()))]


def test_a_typed_dict_gives_ansibles_spec():
    class Arguments(TypedDict):
        names: list[str]
        facts: TypedDict("Facts", {}) | None
        verb: Annotated[Literal["drain", "idle"], Default("idle")]
        token: Annotated[str | None, Secret]

    assert spec_of(Arguments) == {
        "names": {"type": "list", "elements": "str", "required": True},
        "facts": {"type": "dict"},
        "verb": {"type": "str", "choices": ["drain", "idle"], "default": "idle"},
        "token": {"type": "str", "no_log": True},
    }


def test_validation_converts_flags_and_leaves_a_mapping_and_a_secret_untouched():
    def touched(*_):
        raise AssertionError("Validation copied or walked it.")

    query = type("Large", (dict,), {"__deepcopy__": touched, "items": touched, "__iter__": touched})(home="/root")
    token = type("Token", (str,), {"__deepcopy__": touched})("hunter2")
    given = {"query": query, "token": token, "audit": "yes"}
    action = object.__new__(action_class("stack_facts"))
    action._task = SimpleNamespace(args=given)
    checked = action._checked_arguments()
    assert checked["query"] is query and checked["token"] is token and action._task.args is given
    assert (checked["audit"], checked["removing"]) == (True, False)


def test_only_the_action_that_serves_many_modules_leaves_the_check_to_them():
    assert [action for action in ACTIONS if takes(action) is None] == ["detached"]


@pytest.mark.parametrize("action", [action for action in ACTIONS if action in MODULES])
def test_an_action_takes_what_its_module_documents(action):
    spec, documented = spec_of(takes(action)), documentation_of(MODULES[action])["options"]
    # A module with code also documents the options that its action gives it, and so may require fewer.
    has_code = "def main(" in MODULES[action].read_text()
    assert set(spec) <= set(documented) if has_code else set(spec) == set(documented)
    for name, option in spec.items():
        told = documented[name]
        assert option["type"] in (("str", "raw") if told["type"] == "path" else [told["type"]]), name
        for key in ("elements", "default", "choices"):
            assert option.get(key) == told.get(key), name
        assert option.get("required") == told.get("required") or (has_code and option.get("required")), name


@pytest.mark.parametrize("action", [action for action in ACTIONS if action in MODULES])
def test_the_roles_give_an_action_what_it_takes(action, tasks):
    spec, key = spec_of(takes(action)), f"npuops.ascend.{action}"
    calls = [set(task[key] or {}) for task in tasks if key in task]
    required = {name for name, option in spec.items() if option.get("required")}
    assert calls and all(required <= call <= set(spec) for call in calls)


def test_wrong_arguments_are_named_and_a_token_is_not_shown(tmp_path):
    wrong = [
        {"npuops.ascend.stack_facts": {"query": {}, "token": "{{ lookup('env', 'TOKEN') }}", "audti": True}},
        {"npuops.ascend.scheduler_hook": {"verb": "cordon"}},
        {"npuops.ascend.plan": {"layers": {"a": 5}}},
        {"npuops.ascend.rollout_gate": None},
    ]
    own = {"hosts": "all", "gather_facts": False, "connection": "local", "ignore_errors": True, "tasks": wrong}
    (tmp_path / "play.yml").write_text(json.dumps([own]))
    outcome = play(["here,"], "all", playbook=tmp_path / "play.yml", env={"TOKEN": "hunter2hunter2"})
    said = " ".join(outcome.output.split())
    assert "ignored=4" in said and "hunter2" not in said
    for words in ("module: audti", "one of: drain, idle, resume", "argument 'layers'", "required arguments: schedule"):
        assert words in said
    assert "`ansible-doc npuops.ascend.plan`" in said


@pytest.mark.parametrize("name", list(Variables.__annotations__))
def test_every_variable_that_an_action_reads_is_left_by_a_role(name, tasks):
    if name in REGISTERED_BY:
        registering = [task for task in tasks if task.get("register") == name]
        modules = {key.removeprefix("npuops.ascend.") for task in registering for key in task if "." in key}
        assert modules == set(REGISTERED_BY[name].split())
    else:
        assert any(name in task.get(key, {}) for task in tasks for key in ("vars", "ansible.builtin.set_fact"))


def test_only_the_accessor_knows_those_names():
    def names_one(path):
        texts = (node.value for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Constant))
        return any(re.fullmatch(r"_ascend_\w+", str(text)) for text in texts)

    files = [*ROOT.glob("plugins/action/*.py"), *ROOT.glob("plugins/plugin_utils/**/*.py")]
    assert [path.name for path in files if names_one(path)] == ["registered.py"]


def test_every_module_but_the_public_ones_says_that_it_is_internal():
    titles = {name: documentation_of(path)["short_description"] for name, path in MODULES.items()}
    assert {name for name, title in titles.items() if not title.startswith("Internal: ")} == PUBLIC
