"""`make lab-down`, against a made-up podman."""

import os

import pytest

from tests.lab import paths, purge

OURS = [f"localhost/npuops-lab-{name}:0123456789abcdef" for name in ("equipped", "bare")]
ANOTHERS = ["docker.io/library/debian:12", "localhost/npuops-lab-bare:mine", "<none>:<none>"]


@pytest.fixture
def lab(tmp_path, monkeypatch):
    podman = tmp_path / "podman"
    podman.write_text(
        f"""#!/bin/sh
        cd {tmp_path}
        case " $* " in
        *" ps "*) cat containers ;;
        *" images "*) echo '{" ".join(OURS + ANOTHERS)}' ;;
        *" rmi "*) for image; do :; done; echo "$image" >> removed ;;
        esac"""
    )
    podman.chmod(0o755)
    (tmp_path / "removed").touch()
    (tmp_path / "state/11/mirror").mkdir(parents=True)
    (tmp_path / "state/id_ed25519").touch()
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr(paths, "SETUP_LOCK", tmp_path / "state/setup.lock")
    return tmp_path


def test_only_the_labs_own_images_and_files_go(lab):
    (lab / "containers").write_text("a-database\n")
    purge.give_back_disk()
    assert (lab / "removed").read_text().split() == OURS
    assert os.listdir(lab / "state") == ["setup.lock"]


def test_they_stay_for_another_lab_that_is_up(lab, capsys):
    (lab / "containers").write_text("npuops-lab11-mirror\n")
    purge.give_back_disk()
    assert ((lab / "removed").read_text(), (lab / "state/11/mirror").exists()) == ("", True)
    assert "npuops-lab11-mirror" in capsys.readouterr().out
