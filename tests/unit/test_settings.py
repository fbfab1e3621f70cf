import pytest
import yaml
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.settings import (
    VARIABLES,
    SettingsError,
    doubts_about,
    misspelt_variables,
)

from .nodes import DEFAULTS, ROOT, settings


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("cann_version", " v9.0.0\r", "9.0.0"),
        ("cann_version", "8.2.rc1", "8.2.RC1"),
        ("cann_version", "", None),
        ("driver_version", "25.3.RC1", "25.3.rc1"),
        ("torch_version", "2.8.0+cpu", "2.8.0"),
        ("pypto_version", "None", "none"),
        ("chip", "A2", "a2"),
        ("chip", "Ascend 910B4", "a2"),
        ("chip", "910_93", "a3"),
        ("chip_count", "16", 16),
        ("allow_reboot", "false", False),
        ("accept_eula", "Yes", True),
        ("confirm", "AUTO", None),
        ("device_users", "ann, bo", ["ann", "bo"]),
        ("stack_path", "/opt/$(id) {{ 1 }}", "/opt/$(id) {{ 1 }}"),
        ("rollout_batch", " 25 %", "25%"),
        ("rollout_hook", "K8s", "kubernetes"),
        ("uninstall", "CANN, pto-isa", ["cann", "pto_isa"]),
        ("uninstall", "[cann, 'mpi']", ["cann", "mpi"]),
        ("device_users", "ann\uff0cbo\u3001cy", ["ann", "bo", "cy"]),
        ("hccn_gateway", "10.0.0.1\uff0c10.1.0.1", ("10.0.0.1", "10.1.0.1")),
        ("hccn_gateway", ["10.0.0.1, 10.1.0.1", "10.2.0.1"], ("10.0.0.1", "10.1.0.1", "10.2.0.1")),
        ("rollout_batch", "25\uff05", "25%"),
        ("rollout_hook", "none", None),
        ("mpi", "off", None),
        ("arch", "ARM64", "aarch64"),
        ("stack_path", "/opt//stack/", "/opt/stack"),
        ("artifact_source", "file:///srv/files", "/srv/files"),
        ("artifact_source", "http://me:p@ss%2F@[::1]:8080/a", "http://me:p@ss%2F@[::1]:8080/a"),
        ("artifact_source", "https://mirror.test:8443/cann@9", "https://mirror.test:8443/cann@9"),
        ("pip_options", {"index-url": None, "--Trusted_Host": ["a", 10]}, {"trusted-host": "a 10"}),
        ("pip_options", {"timeout": 60, "pre": True}, {"timeout": "60", "pre": "true"}),
        ("checksums", {"a.run": "SHA256:" + "AB" * 32}, {"a.run": "ab" * 32}),
    ],
)
def test_values_mean_the_same_however_typed(name, typed, meant):
    assert getattr(settings(**{name: typed}), name) == meant


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("cann_version", 8.10, "Quote"),
        ("cann_version", "9.0.0; reboot", "not a whole version"),
        ("chip", "h100", "a2, a3 or none"),
        ("allow_reboot", "maybe", "neither true nor false"),
        ("install_path", "/opt/my ascend", "installers refuse"),
        ("stack_path", "stack", "absolute"),
        ("stack_path", "/a:b", "colon"),
        ("stack_path", "/a\nb", "one line"),
        ("stack_path", "/", "folder of its own"),
        ("stack_path", "/data/$USER", "would expand"),
        ("rollout_batch", "150%", "share"),
        ("rollout_hook", "pbs", "nor a file"),
        ("rollout_batch", "1 5", "share"),
        ("rollout_node", 101, "Quote"),
        ("uninstall", "cann ; driver", "comment"),
        ("bundle_path", "$HOME/bundle", "not expanded"),
        ("python_version", "py3.11", "such as 3.11"),
        ("glibc_version", "glibc 2.28", "major.minor"),
        ("keep_releases", 0, "1 or more"),
        ("python_version", 3.10, "Quote"),
        ("catalog", {"cann": {9.5: {}}}, "Quote"),
        ("catalog", {"cann": ["9.9.0"]}, "a list at cann.*Write a mapping"),
        ("catalog", {"cann": {"9.9.0": {"python": ["3.9", "3.12"]}}}, "cann > 9.9.0 > python.*Write a mapping"),
        ("catalog", {"cann": {"9.0.0": {"drivers": {"incompatible": "25.0.x"}}}}, "Write a list"),
        ("catalog", {"drivres": {}}, "unknown key 'drivres' at its top"),
        ("catalog", {"cann": {"9.0.0": {"drivres": {}}}}, "cann > 9.0.0.*The nearest known one is drivers"),
        ("catalog", {"cann": {"9.0.0": {"url": "https://m.test/{release}"}}}, "url that has braces.*{version}"),
        ("catalog", {"patterns": {"hdk": "https://m.test/{"}}, "hdk that has braces"),
        ("catalog", {"third_party": {"a.tar.gz": {"url": "https://m.test"}}}, "lacks sha256 at third_party > a.tar.gz"),
        ("catalog", {"third_party": {"a.tar.gz": None}}, "lacks url and sha256"),
        ("catalog", {"cann": {"9.0.0": {"python": {"range": ["3.9"]}}}}, "range.*Write two versions"),
        ("catalog", {"cann": {"9.0.0": {"python": {"range": None}}}}, "lacks range"),
        ("catalog", {"torch": {"2.8": {"python": ["3.12", "3.9"]}}}, "the lowest and the highest"),
        ("catalog", {"zips": {"a.zip": "abc"}}, "a.zip that is not a sha256"),
        ("catalog", {"default_cann": None}, "null at default_cann"),
        ("catalog", {"cann": {"9.0.0": {"drivers": {"paired": [["25.5.1"]]}}}}, "a list at .*paired.*Write one"),
        ("pip_options", {"index-url": {"a": 1}}, "index-url a value that is neither"),
        ("artifact_source", "http://[127.0.0.1", "valid host and port"),
        ("artifact_source", "http://mirror.test:80a/", "valid host and port"),
        ("artifact_source", "https:///files", "valid host and port"),
        ("pto_isa_source", "main", "full commit id"),
    ],
)
def test_a_doubtful_value_is_refused_with_its_cause(name, typed, cause, monkeypatch):
    monkeypatch.setenv("HOME", "/home/ops")
    with pytest.raises(SettingsError, match=f"(?s)ascend_{name}.*{cause}"):
        settings(**{name: typed})


def test_a_refusal_says_what_was_found_and_what_to_do():
    with pytest.raises(SettingsError) as error:
        settings(allow_reboot="maybe")
    (finding,) = error.value.findings
    assert finding.cause == "ascend_allow_reboot is 'maybe', which is neither true nor false."
    assert finding.fix == "Write true or false."


def test_faults_come_together_and_never_repeat_a_password():
    with pytest.raises(SettingsError) as error:
        settings(
            chip="x", artifact_source="ftp://me:hunter2@mirror.test/", catalog={"wheels": {"https://me:hunter2@m": []}}
        )
    assert len(error.value.findings) == 3
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    "password", ["hun@ter/secret", "hunter/secret", "123/secret", "hunter#secret", "hunter?secret"]
)
def test_an_address_whose_password_would_be_misread_is_refused_unseen(password):
    address = f"https://me:{password}@mirror.test/a"
    with pytest.raises(SettingsError) as error:
        settings(
            artifact_source=address,
            pip_options={"extra-index-url": ["https://good.test", address]},
            catalog={"wheels": {address: {}}},
            vscode_extension=f"https://me:{password.replace('?', '/')}@mirror.test/a.vsix",
        )
    assert ["%2F" in finding.fix for finding in error.value.findings] == [True] * 4
    assert not any(part in str(error.value) for part in ("hun", "secret", "123"))


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize(
    "value", ["x" * 2_000_000, ["x" * 1000] * 2000, {"x" * 2_000_000: 1}, nested(5000)], ids=range(4)
)
@pytest.mark.parametrize("name", ["cann_version", "chip", "allow_reboot", "checksums", "catalog", "pip_options"])
def test_a_huge_value_is_refused_by_name_in_a_few_lines(name, value):
    with pytest.raises(SettingsError, match=f"ascend_{name}") as error:
        settings(**{name: value})
    assert len(str(error.value)) < 600


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ascend_can_version", "ascend_cann_version"),
        ("ascend_cann_verison", "ascend_cann_version"),
        ("ascend_can_verson", "ascend_cann_version"),
        ("ascend_cann_ver", "ascend_cann_version"),
        ("ascend_version_cann", "ascend_cann_version"),
        ("ASCEND_CANN_VERSION", "ascend_cann_version"),
        ("acsend_cann_version", "ascend_cann_version"),
        ("ascend-cann-version", "ascend_cann_version"),
        ("ascend_torchnpu_version", "ascend_torch_npu_version"),
        ("ascend_host", "ascend_hosts"),
    ],
)
def test_a_near_miss_is_an_error_that_names_the_variable(typed, meant):
    (finding,) = misspelt_variables({**DEFAULTS, typed: "8.5.0"})
    assert (finding.severity, finding.fix.split()[1]) == ("error", f"{meant}.")


def test_a_sites_own_variables_are_no_near_miss():
    own = ["mirror", "site", "log_file", "repo_path", "os_version", "cann_version_a2", "default_cann_version", "group"]
    variables = {**DEFAULTS, **{f"ascend_{name}": "x" for name in own}, "ascend_driver_versions": {"a2": "25.5.1"}}
    variables |= {"ascend_cann_version": "{{ pin }}", "pin": "{{ ascend_cann_version2 }}", "ascend_cann_version2": "9"}
    assert misspelt_variables(variables) == []
    warned = {finding.cause.split()[0] for finding in doubts_about(variables) if finding.severity == "warning"}
    assert "ascend_site" in warned and "ascend_cann_version2" not in warned


def test_what_may_be_a_comment_is_kept_as_text_with_a_warning():
    assert settings(stack_path="/data/rack # 2").stack_path == "/data/rack # 2"
    (finding,) = doubts_about({"ascend_stack_path": "/data/rack # 2", "ascend_install_path": "/data/#2"})
    assert (finding.severity, finding.cause.split()[0]) == ("warning", "ascend_stack_path")


def test_the_code_the_defaults_and_the_argument_spec_name_the_same_variables():
    spec = yaml.safe_load((ROOT / "roles/preflight/meta/argument_specs.yml").read_text())
    assert VARIABLES == list(DEFAULTS) == list(spec["argument_specs"]["main"]["options"])


@pytest.mark.parametrize(
    "source", ["https://me:hunter2@git.test/p.git", "http://git.test/p.git", "--upload-pack=x", "pypto"]
)
def test_a_git_address_that_would_leak_or_mislead_is_refused(source, monkeypatch):
    monkeypatch.setenv("GITCODE_TOKEN", "hunter2")
    with pytest.raises(SettingsError, match="ascend_pypto_source") as error:
        settings(pypto_source=source)
    assert "hunter2" not in str(error.value)
