"""Named environments: how they are written, locked and planned."""

import random

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._layers.environments import pip_settings
from ansible_collections.npuops.ascend.plugins.module_utils._layers.environments.resolve import refuse_unwanted
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._model.locks import Locked, lock_key, lock_text, read_lock
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.python_locks import Locks
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.settings import convert_setting

from .nodes import Node, findings, write

DIGEST = "ab" * 32


def packages(**given):
    return convert_setting("environments", {"train": given})["train"].packages


def step_of(node, **given):
    plan = node.plan(environments={"train": given})
    assert not plan["blockers"]
    return plan["steps"]["environments"]["each"][0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_requirements_file_reads_the_same_however_it_was_saved(tmp_path, encoding, ending):
    lines = [
        "# 训练",
        "Ray[default] >= 2.9 ; python_version < '3.13'  # why",
        "",
        "numpy==2.1.0 \\",
        f"    --hash=sha256:{DIGEST.upper()}",
        "-e git+https://git.test/a.git@v1#egg=a&subdirectory=py",
        "-r more/b.txt",
        "--constraint=more/c.txt",
    ]
    write(tmp_path / "a.txt").write_bytes(ending.join(lines).encode(encoding))
    write(tmp_path / "more/b.txt").write_text("b\n-r ../a.txt\n")
    write(tmp_path / "more/c.txt").write_text("c<2")
    found = packages(python_requirements=str(tmp_path / "a.txt"))
    assert found.requirements == [
        "Ray[default] >= 2.9 ; python_version < '3.13'",
        "numpy==2.1.0",
        "a @ git+https://git.test/a.git@v1#subdirectory=py",
        "b",
    ]
    assert (found.constraints, found.digests) == (["c<2"], {"numpy": [DIGEST]})


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"train": {"python_packages": ["a @ git+https://me:hunter2@git.test/a"]}}, "credentials"),
        ({"train": {"python_packages": ["a @ git+https://hunter2@git.test/a"]}}, "credentials"),
        ({"train": {"python_packages": ["--index-url=https://index.test/hunter2"]}}, "option '--index-url'"),
        ({"train": {"python_packages": ["./folder"]}}, "not a requirement"),
        ({"train": {"python_packages": ["a\n--pre"]}}, "one line"),
        ({"train": {"python_packages": "a b"}}, "not a list"),
        ({"train": {"python_requirements": "/absent.txt"}}, "/absent.txt, which cannot be read"),
        ({"train": {"torch_version": 2.8}}, "torch_version that was read as a number"),
        ({"train": {"cann_version": "9.0.0"}}, "key 'cann_version'"),
        ({"train": ["a"]}, "not a mapping"),
        ({"../train": {}}, "name '../train'"),
        ({".shared": {}}, "name '.shared'"),
    ],
)
def test_what_cannot_be_meant_is_refused_by_its_cause(given, cause):
    with pytest.raises(StepError) as refusal:
        convert_setting("environments", given)
    assert cause in str(refusal.value) and "hunter2" not in str(refusal.value)


def test_a_lock_survives_being_written_saved_on_windows_and_read():
    chance = random.Random(14)
    for _round in range(200):
        names = [f"p{number}_{chance.choice('ab')}" for number in range(chance.randint(1, 6))]
        pins = ["1.0", "2!1.0.post1+cpu", f"git+ssh://git@git.test/a@{'c' * 40}#subdirectory=py"]
        entries = [
            Locked(
                name, chance.choice(pins), [DIGEST] * chance.randint(0, 2), chance.sample(names, chance.randint(0, 1))
            )
            for name in names
        ]
        assert read_lock(lock_text(entries).replace("\n", "\r\n")) == entries
        assert lock_key(entries) == lock_key(reversed(entries)) != lock_key(entries[1:])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "names no package"),
        ("a==1\n", "no digest for a"),
        ("--index-url x\n", "stray line"),
        ("<<<<<<< HEAD", "stray"),
    ],
)
def test_a_damaged_lock_is_an_error(tmp_path, text, cause):
    write(tmp_path / "ascend.lock.d/a.txt").write_text(text)
    with pytest.raises(StepError, match=cause):
        Locks(str(tmp_path / "ascend.lock.json")).read("a.txt")


@pytest.mark.parametrize(
    ("brought", "refused"),
    [
        (["nvidia_nccl_cu12"], True),
        (["nvidia_ml_py"], False),
        (["triton"], False),
        (["triton", "triton_ascend"], True),
        (["te"], True),
        (["torch"], True),
    ],
)
def test_what_a_package_may_bring(brought, refused):
    entries = [Locked("app", "1", [], []), *(Locked(name, "2", [], ["app"]) for name in brought)]
    inputs = {"requirements": ["App>=1"], "frameworks": [], "allows_cuda": False}
    try:
        chains = refuse_unwanted("train", entries, inputs)
    except StepError as error:
        chains = error.finding.evidence
    assert chains == ([f"app==1 -> {brought[0].replace('_', '-')}==2"] if refused else None)


def test_uv_gets_pips_sources_with_the_variables_over_the_files(tmp_path):
    listing = f""":env:.index-url='https://a:b@site.test/simple'
global.index-url='https://other.test/simple'
global.find-links='\\n/absent\\n{tmp_path}'
install.trusted-host='site.test'
global.timeout='60.0'
"""
    settings = pip_settings.read_listing(listing)
    lines = pip_settings.uv_config(settings, "/ours").splitlines()
    assert {'index-url = "https://a:b@site.test/simple"', f'find-links = ["/ours", "{tmp_path}"]'} <= set(lines)
    assert 'allow-insecure-host = ["site.test"]' in lines
    assert pip_settings.uv_variables(settings) == {"UV_HTTP_TIMEOUT": "60"}
    assert "site.test/simple" not in pip_settings.uv_config({**settings, "no-index": "true"}, "/ours")


def test_nodes_share_a_lock_only_if_they_are_of_one_kind():
    def lock(node, *wanted):
        return step_of(node, python_packages=list(wanted))["lock"]

    older_glibc = Node()
    older_glibc.host["glibc"] = "2.28"
    assert lock(Node(), "a", "b") == lock(Node().converged(), "b", "a")
    kinds = [Node(), Node(arch="x86_64"), Node(python="3.10.1"), older_glibc]
    assert len({*(lock(node, "a") for node in kinds), lock(Node(), "b")}) == 5


def test_its_pins_are_its_own_and_are_held_against_the_nodes_cann():
    plan = Node().plan(torch_version="2.9.0", environments={"train": None})
    assert "torch==2.8.0" in plan["steps"]["environments"]["each"][0]["inputs"]["requirements"]
    refusal = findings(Node().plan(environments={"train": {"torch_npu_version": "2.8.0"}}))["framework-cann-mismatch"]
    assert refusal["cause"].startswith("In the environment train: ")


def test_it_gets_a_python_of_its_own_and_the_default_environment_keeps_the_nodes():
    steps = Node().plan(environments={"a": {"python_version": "3.10"}, "b": {"python_version": "3.10"}})["steps"]
    assert [one["version"] for one in steps["environments"]["pythons"]] == ["3.10.22"] and "python" not in steps
    assert steps["environments"]["each"][1]["python"] == "/opt/ascend-stack/python-3.10.22/bin/python3"
