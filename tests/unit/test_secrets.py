import json
import re
import subprocess
import sys

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._model.secrets import discreet, masked, secrets_in
from ansible_collections.npuops.ascend.plugins.module_utils._node.redaction import Redactor

from .nodes import ROOT


@pytest.mark.parametrize(
    "text",
    [
        "https://me:hunter2@mirror.test/a",
        "https://hunter2@mirror.test/a",
        "https://me:p@ss/hunter2@mirror.test/a",
        "https://me:it's#hunter2@mirror.test/a",
        "socks5://me:hunter2@mirror.test:1080",
        "ftp://me:hunter2@mirror.test",
        "{'proxy': 'me:hunter2@mirror.test:3128'}",
        "https://mirror.test/a?version=1&token=hunter2.",
        "https://mirror.test/a?X-Amz-Signature=hunter2&X-Amz-Expires=60",
        "https://mirror.test/a?t=hunter2",
        "https://mirror.test/a?hunter2",
        "mirror.test: Max retries exceeded with url: /a?sig=hunter2 (Caused by",
        "GITCODE_TOKEN=hunter2 git fetch mirror.test",
        "mirror.test Authorization: Bearer hunter2",
        "login --password hunter2 mirror.test",
    ],
)
def test_a_secret_is_hidden_and_its_host_is_not(text):
    assert "hunter2" not in masked(text)
    assert "mirror.test" in masked(text)


@pytest.mark.parametrize(
    "text",
    [
        "https://mirror.test/a?version=9.0.0&arch=aarch64&download=true&page=2",
        "https://mirror.test/a.run?response-content-type=application/octet-stream",
        "ssh://ops@git.test:22/pypto.git and git@git.test:pypto.git",
        "https://mirror.test:8443/pkg@1.0/a and ops@example.com",
        "Did you mean https://mirror.test/a? Then say so.",
        "max_tokens=512 pad_token=<eos> sudo: a password is required",
    ],
)
def test_harmless_text_stays_as_it_is(text):
    assert discreet(text, secrets_in(text)) == text


def test_a_password_is_hidden_apart_from_its_address_and_a_user_name_is_not():
    secrets = secrets_in({"pip_options": {"index-url": "https://pip:p%40ssword1@m.test/?v=1", "proxy": "me:ed@p:1"}})
    shown = discreet(["pip-failed", "pip failed: p@ssword1 and ed refused, v=1"], secrets)
    assert shown == ["pip-failed", "pip failed: ******** and ******** refused, v=1"]


_MODULE = """
import syslog, sys
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import run_module
syslog.syslog = lambda _level, line: print(line, file=sys.stderr)
def work(run):
    raise StepError("pip-failed", "pip could not use hunter2.", "See https://node:own-secret@pip.test/simple.")
run_module({"options": {"type": "dict"}}, work)
"""


def test_a_module_shows_and_logs_no_secret_and_keeps_its_findings_id():
    options = {"index-url": "https://pip@a.test/simple", "extra-index-url": "https://me:hunter2@b.test/simple"}
    ran = subprocess.run(
        [sys.executable, "-c", _MODULE],
        input=json.dumps({"ANSIBLE_MODULE_ARGS": {"options": options}}),
        cwd=ROOT / "collections",
        capture_output=True,
        text=True,
        check=False,
    )
    assert json.loads(ran.stdout)["findings"][0]["id"] == "pip-failed"
    assert "Invoked with" in ran.stderr
    assert not any(secret in ran.stdout + ran.stderr for secret in ("hunter2", "own-secret"))


@pytest.mark.parametrize(
    ("text", "private"),
    [
        ("see https://me:hunter2@mirror.corp.test/a?token=hunter2", "hunter2|corp"),
        ("GITCODE_TOKEN=hunter2\npassword: hunter2\nchip_sn=hunter2", "hunter2"),
        ("-----BEGIN PRIVATE KEY-----\nhunter2\n-----END PRIVATE KEY-----", "hunter2"),
        ("NPU-NODE7 is npu-node7_0, in /etc/npu-node7.conf", "node7"),
        ("/var/log/alice/x.log, of bob@corp.test", "alice|bob|corp"),
    ],
)
def test_a_capture_holds_no_secret_and_no_name(text, private):
    assert not re.search(private, Redactor(["npu-node7", "alice"], []).text(text), re.IGNORECASE)


@pytest.mark.parametrize(
    "text",
    [
        "See the guide: https://www.hiascend.com/document",
        "failed to deserialize: bad header in Add::Face",
        "driver 24.1.0.3 on a 910b3 and a 910B3",
    ],
)
def test_a_capture_keeps_what_identifies_nobody(text):
    assert Redactor(["910b3"], []).text(text) == text
