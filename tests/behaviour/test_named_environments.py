"""Named environments: locked, replaced whole, and holding the user's packages. uv is the real one."""

import pytest

from tests.folder_node.index import Index
from tests.lab.build import wheels

pytestmark = pytest.mark.slow
HOST = "node"


def wants(node, *packages, **others):
    node.pins["environments"] = {"train": {"python_packages": list(packages)}, **others}


def in_environment(node, script, name="train"):
    return node.run(f". {node.stack}/envs/{name}/env_setup.sh && {script}").stdout.strip()


def version_of(node, package, name="train"):
    return in_environment(node, f"python -c 'import importlib.metadata as m; print(m.version(\"{package}\"))'", name)


def builds(node):
    return sorted(folder.name for folder in (node.stack / "envs/train/builds").glob("[0-9]*"))


def locks(node):
    return {file.name: file.read_text() for file in (node.controller / "ascend.lock.d").glob("[!d]*")}


@pytest.fixture
def index(verified):
    index = Index(verified)
    index.add("app", "1.0", "dep>=1")
    index.add("dep", "1.0")
    index.add("small", "1.0")
    wants(verified, "app")
    return index


def test_each_has_its_own_packages_lock_and_verdict_until_it_is_uninstalled(verified, index):
    wants(verified, "app", serve={"ascend_torch_version": "2.9.0"})
    dry = verified.site("--check", "--diff")
    assert "environment serve: absent -> build 1" in str(dry.hosts[HOST]["changes"])
    assert not (verified.stack / "envs/serve").exists() and not locks(verified)

    assert verified.site().status(HOST) == "verified"
    assert [version_of(verified, "torch", name) for name in ("train", "serve")] == ["2.8.0+cpu", "2.9.0+cpu"]
    assert len(verified.computations()) >= 16
    assert verified.in_stack("python -c 'import app'", check=False).returncode == 1
    serve, train = (text for _name, text in sorted(locks(verified).items()))
    assert "dep==1.0 \\\n    --hash=sha256:" in train and "torch==2.8.0+cpu \\\n" in train and "app" not in serve
    again = verified.site()
    assert (again.status(HOST), again.changed(HOST)) == ("verified", 0)
    assert verified.playbook("audit").status(HOST) == "verified"

    assert verified.playbook("uninstall", uninstall="environments").rc == 0
    assert list((verified.stack / "envs").glob("*")) == [] and verified.computes() == "9.0.0"


def test_a_change_is_built_beside_a_job_and_going_back_needs_no_index(verified, index):
    assert verified.site().rc == 0
    index.add("dep", "2.0")
    torch = "envs/train/builds/{}/venv/lib/python3.11/site-packages/torch/__init__.py"
    with verified.job(f". {verified.stack}/envs/train/env_setup.sh"):
        wants(verified, "app", "small")
        assert verified.site().status(HOST) == "verified"
        assert (version_of(verified, "small"), version_of(verified, "dep")) == ("1.0", "1.0")
        assert (verified.stack / torch.format(1)).samefile(verified.stack / torch.format(2))
        wants(verified, "app", "small", "dep>=2")
        assert verified.site().rc == 0
        assert (version_of(verified, "dep"), builds(verified)) == ("2.0", ["1", "2", "3"])

    verified.forget_logs()
    wants(verified, "app", "small")
    back = verified.site(pip_options={"find-links": str(verified.root / "nowhere")})
    assert (back.status(HOST), version_of(verified, "dep"), verified.computations()) == ("verified", "1.0", [])
    assert builds(verified) == ["2", "3"]


def test_a_later_node_gets_the_lock_until_it_is_resolved_again(verified, index):
    assert verified.site().rc == 0
    index.add("dep", "2.0")
    assert verified.playbook("uninstall", uninstall="environments").rc == 0
    assert (verified.site().rc, version_of(verified, "dep")) == (0, "1.0")

    assert verified.playbook("lock").rc == 0
    assert "dep==2.0" in str(locks(verified)) and version_of(verified, "dep") == "1.0"
    assert "dep in train: found 1.0; wanted 2.0" in str(verified.playbook("audit").hosts[HOST]["findings"])

    index.add("dep", "2.0", code="# swapped after it was locked\n")
    verified.run(f"rm -r {verified.stack}/envs/.shared/cache")  # the node that resolved has the right file there
    assert "digest-mismatch" in verified.site().findings(HOST, "error")
    assert version_of(verified, "dep") == "1.0"
    index.add("dep", "2.0")
    assert (verified.site().status(HOST), version_of(verified, "dep")) == ("verified", "2.0")


def test_what_would_break_the_stack_is_refused_and_holds_back_no_other_environment(verified, index):
    index.add("kernels", "1.0", "nvidia-cublas-cu12")
    index.add("nvidia_cublas_cu12", "12.1")
    index.add("trainer", "1.0", "kernels")
    index.add("older", "1.0", "torch==2.6.0")
    wants(verified, "trainer", other={"python_packages": ["older"]}, good={})
    errors = verified.site().findings(HOST, "error")
    assert errors["unwanted-package"]["evidence"] == ["trainer==1.0 -> kernels==1.0 -> nvidia-cublas-cu12==12.1"]
    assert "older depend on torch==2.6.0" in " ".join(" ".join(errors["pip-conflict"]["evidence"]).split())
    assert [name.partition("-")[0] for name in locks(verified)] == ["good"]
    assert [path.parent.name for path in verified.stack.glob("envs/*/env_setup.sh")] == ["good"]


def test_a_build_that_fails_its_check_is_not_switched_to(verified, index):
    assert verified.site().rc == 0
    wheels.write(index.folder, "saboteur", "1.0", {"saboteur.pth": "import sys; sys.modules['torch_npu'] = None\n"})
    wants(verified, "app", "saboteur")
    failed = verified.site()
    assert (failed.rc, "environment train" in failed.findings(HOST, "error")["verification-failed"]["cause"]) == (
        2,
        True,
    )
    assert in_environment(verified, "python -c 'import torch_npu; print(1)'") == "1"
    wants(verified, "app")
    assert (verified.site().status(HOST), builds(verified)) == ("verified", ["1"])


def test_damage_ends_the_nodes_verdict_and_does_not_reach_the_next_build(verified, index):
    assert verified.site().rc == 0
    module = "$VIRTUAL_ENV/lib/python3.11/site-packages/dep/__init__.py"
    in_environment(verified, f"printf 'version = 66666' | dd of={module} conv=notrunc")
    assert "dep/__init__.py was altered" in verified.playbook("audit").findings(HOST, "error")["files-damaged"]["cause"]
    assert verified.site("--tags", "verify").status(HOST) == "partial"
    assert verified.site().status(HOST) == "verified"
    assert in_environment(verified, "python -c 'import dep; print(dep.version)'") == "1.0"


def test_a_requirements_file_may_name_a_git_address_and_a_source_package(verified, index):
    project = """printf '[project]\\nname = "%s"\\nversion = "1.0"\\n' $n > pyproject.toml; touch $n.py"""
    commit = "git init -q; git add .; git -c user.name=a -c user.email=a@a.test commit -qm a"
    verified.run(f"n=fromgit; mkdir $n; cd $n; {project}; {commit}")
    verified.run(f"n=onlysource; mkdir $n-1.0; cd $n-1.0; {project}; cd ..; tar -czf $n-1.0.tar.gz $n-1.0")
    (verified.home / "onlysource-1.0.tar.gz").rename(index.folder / "onlysource-1.0.tar.gz")
    file = verified.controller / "requirements.txt"
    lines = ["# ours", "OnlySource >= 1  # why", "", f"git+file://{verified.home}/fromgit", 'small; os_name == "nt"']
    file.write_text("\r\n".join(lines), encoding="utf-16")
    verified.pins["environments"] = {"train": {"python_requirements": str(file)}}
    assert verified.site().status(HOST) == "verified"
    in_environment(verified, "python -c 'import fromgit, onlysource' && ! python -c 'import small'")
    assert verified.run("git -C fromgit rev-parse HEAD").stdout.strip() in str(locks(verified))
    assert verified.site().changed(HOST) == 0


def test_a_bundle_carries_what_is_locked_and_not_what_is_newest(verified, index):
    assert verified.site().rc == 0
    locked = locks(verified)
    assert verified.playbook("uninstall", uninstall="environments").rc == 0
    index.add("dep", "2.0")
    inside = index.bundled()
    assert not list((verified.controller / "bundle/wheels").glob("dep-2.0*"))
    assert (verified.site(**inside).status(HOST), version_of(verified, "dep")) == ("verified", "1.0")
    assert locks(verified) == locked

    assert verified.playbook("lock").rc == 0
    refused = verified.site(**inside).findings(HOST, "error")["bundle-mismatch"]
    assert refused["evidence"] == ["dep==2.0"]


def test_a_bundle_carries_a_locked_source_package_with_what_builds_it(verified, index):
    system = '[build-system]\\nrequires = ["setuptools", "small"]\\n'
    verified.run(f"mkdir only-1.0; cd only-1.0; printf '{system}' > pyproject.toml; touch only.py")
    verified.run(
        """echo 'import small, setuptools; setuptools.setup(name="only", version="1.0")' > only-1.0/setup.py"""
    )
    verified.run("tar -czf only-1.0.tar.gz only-1.0")
    (verified.home / "only-1.0.tar.gz").rename(index.folder / "only-1.0.tar.gz")
    wants(verified, "only")
    assert verified.playbook("lock").rc == 0
    inside = index.bundled()
    assert verified.playbook("uninstall", uninstall="environments").rc == 0
    assert (verified.site(**inside).status(HOST), version_of(verified, "only")) == ("verified", "1.0")


def test_a_site_that_has_no_lock_gets_one_from_its_bundle(verified, index):
    assert verified.site(**index.bundled()).status(HOST) == "verified"
    assert "dep==1.0 \\\n    --hash=sha256:" in next(iter(locks(verified).values()))

    wants(verified, "app", "small")
    assert verified.site(**index.bundled()).status(HOST) == "verified"
    torch = "envs/train/builds/{}/venv/lib/python3.11/site-packages/torch/__init__.py"
    assert version_of(verified, "small") == "1.0"
    assert (verified.stack / torch.format(1)).samefile(verified.stack / torch.format(2))
