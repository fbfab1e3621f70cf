"""Questions to the release catalog: what pairs with what, and where each file comes from."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote, urlsplit

from ansible.utils.vars import merge_hash

from ...module_utils._model.findings import Facts
from ...module_utils._model.sources import public_url
from ...module_utils._model.versions import has_old_layout, minor_of, older, release_of, same
from .._supply.bundle_manifest import Manifest
from .catalog_file import SHIPPED, spelling_in

_HDK_FAMILY = {"a2": "Ascend-hdk-910b", "a3": "Atlas-A3-hdk"}
_OPS = {"a2": "Ascend-cann-910b-ops", "a3": "Ascend-cann-A3-ops"}
_KERNELS = {"a2": "Ascend-cann-kernels-910b", "a3": "Atlas-A3-cann-kernels"}
# Generous guesses, for the disk check alone.
_SIZE_MB = {"toolkit": 1400, "ops": 2500, "nnal": 600, "driver": 150, "wheel": 200}


@dataclass
class Artifact:
    name: str
    url: str | None
    sha256: str | None = None
    inferred: bool = False
    size_mb: int = 20
    setting: str | None = None  # the variable that gives its address, which may hold a password
    zip_name: str | None = None  # Huawei's zip that holds it, in the same folder
    zip_sha256: str | None = None
    members: dict[str, str] | None = None  # for a folder of a bundle's wheels: each file's digest
    login: Facts | None = None  # where Catalog.full_url finds the password and query that `url` is without


def torch_of(torch_npu: str) -> str:
    return re.split(r"\.post|\.dev|rc", release_of(torch_npu))[0]


def _matches(driver: str, pattern: str) -> bool:
    """25.5.x covers a whole line, and 25.0.rc1 its patch releases."""
    forms = (pattern.lower().replace(".x", ".*"), f"{pattern.lower()}.*")
    return any(fnmatch.fnmatch(release_of(driver), form) for form in forms)


def _addresses(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        for key, part in value.items():
            yield from (*_addresses(key), *_addresses(part))
    elif isinstance(value, str) and "://" in value:
        yield value


class Catalog:
    def __init__(self, additions: Mapping[str, Any] | None = None, bundle: Manifest | None = None) -> None:
        self.data: Facts = merge_hash(SHIPPED, dict(additions or {}))
        self.bundle = bundle  # where the Python packages come from, if not from an index
        self._own_addresses = sorted(set(_addresses(additions)))

    def _at(self, name: str, address: str, fields: Facts, in_folder: bool = True) -> Artifact:
        """Plans are shown and stored, so an artifact holds only the number of an address that may be secret."""
        full = address.format(**fields)
        url = public_url(full) if "://" in full else full
        secret = url != full and address in self._own_addresses
        login = {"address": self._own_addresses.index(address), "fields": fields} if secret else None
        file = quote(name) if "://" in url else name
        return Artifact(name, f"{url.rstrip('/')}/{file}" if in_folder else url, login=login)

    def full_url(self, artifact: Artifact) -> str:
        if not artifact.login:
            return artifact.url or ""
        given = urlsplit(self._own_addresses[int(artifact.login["address"])].format(**artifact.login["fields"]))
        return urlsplit(artifact.url or "")._replace(netloc=given.netloc, query=given.query).geturl()

    def cann(self, version: str) -> Facts:
        """Empty for an unknown release."""
        return self.data["cann"].get(spelling_in(self.data["cann"], version)) or {}

    def hdk(self, driver: str) -> Facts:
        return self.data["hdk"].get(spelling_in(self.data["hdk"], driver)) or {}

    def torch_line(self, torch: str) -> Facts:
        return self.data["torch"].get(minor_of(torch), {})

    def default_driver(self, cann: str) -> str | None:
        release = self.cann(cann)
        paired = release.get("drivers", {}).get("paired", [])
        with_firmware = (known for pattern in paired for known in self.data["hdk"] if _matches(known, pattern))
        return release.get("default", {}).get("driver") or next(with_firmware, None)

    def driver_relation(self, cann: str, driver: str) -> str | None:
        drivers = self.cann(cann).get("drivers", {})
        for relation in ("incompatible", "paired", "compatible"):
            if any(_matches(driver, pattern) for pattern in drivers.get(relation, [])):
                return relation
        return None

    def torch_npu_versions(self, cann: str) -> list[str]:
        """The default first."""
        release = self.cann(cann)
        listed = [release.get("default", {}).get("torch_npu"), *release.get("torch_npu", {}).get("versions", [])]
        return list(dict.fromkeys(filter(None, listed)))

    def other_cann_of(self, torch_npu: str, cann: str) -> str | None:
        """The release that this torch_npu was built for, if `cann` is known to take other ones."""
        own = self.torch_npu_versions(cann)
        if not own or spelling_in(own, torch_npu):
            return None
        builds = [(build, other) for other in self.data["cann"] for build in self.torch_npu_versions(other)]
        exact = next((other for build, other in builds if same(build, torch_npu)), None)
        # Builds of one torch follow the CANN releases, so one after a later release's is not ours either.
        line = [(build, other) for build, other in builds if torch_of(build) == torch_of(torch_npu)]
        later = [other for build, other in line if older(build, torch_npu) and older(cann, other)]
        return exact or (f"{later[-1]} or later" if later else None)

    def bundles_pypto(self, cann: str) -> bool:
        return not older(cann, self.data["pypto"]["bundled_from"])

    def cann_artifact(self, component: str, version: str, chip: str, arch: str) -> Artifact:
        stem = f"Ascend-cann-{component}"
        if component == "ops":
            stem = (_KERNELS if has_old_layout(version) else _OPS)[chip]
        archless = component == "ops" and older(version, "8.0.RC3")
        name = f"{stem}_{version}_linux{'' if archless else f'-{arch}'}.run"
        release = self.cann(version)
        files = release.get("files", {})
        artifact = self._at(
            name, release.get("url") or self.data["patterns"]["cann"], {"version": version, "arch": arch}
        )
        artifact = replace(artifact, sha256=files.get(name), inferred=name not in files, size_mb=_SIZE_MB[component])
        return self._also_in(f"{name.removesuffix('.run')}.zip", artifact)

    def _also_in(self, zip_name: str, artifact: Artifact) -> Artifact:
        return replace(artifact, zip_name=zip_name, zip_sha256=self.data["zips"].get(zip_name))

    def hdk_artifact(self, part: str, version: str, driver: str, chip: str, arch: str) -> Artifact:
        if part == "driver":
            name = f"{_HDK_FAMILY[chip]}-npu-driver_{version}_linux-{arch.replace('_', '-')}.run"
        else:
            name = f"{_HDK_FAMILY[chip]}-npu-firmware_{version}.run"
            # Firmware lies in the folder of the driver it was released with.
            owners = (key for key, hdk in self.data["hdk"].items() if same(hdk.get("firmware"), version))
            driver = next(owners, driver)
        hdk = self.hdk(driver)
        artifact = self._at(name, hdk.get("url") or self.data["patterns"]["hdk"], {"version": driver.upper()})
        inferred = not (hdk.get("url_seen") or hdk.get("url"))
        artifact = replace(artifact, inferred=inferred, size_mb=_SIZE_MB.get(part, 1))
        return self._also_in(f"{_HDK_FAMILY[chip]}-npu_{driver}_linux-{arch.replace('_', '-')}.zip", artifact)

    def wheel(self, name: str, version: str, python: str, arch: str) -> Artifact | None:
        """None where pip's index must provide it."""
        pattern = f"{name}-{version}-cp{minor_of(python).replace('.', '')}-*_{arch}.whl"
        for folder, files in self.data["wheels"].items():
            for file in fnmatch.filter(files, pattern):
                return replace(self._at(file, folder, {}), sha256=files[file], size_mb=_SIZE_MB["wheel"])
        return None

    def third_party(self) -> list[Artifact]:
        archives = self.data["third_party"].items()
        return [replace(self._at(name, archive["url"], {}), sha256=archive["sha256"]) for name, archive in archives]

    def mpich(self, version: str) -> Artifact:
        source = self._at(
            f"mpich-{version}.tar.gz", self.data["patterns"]["mpich"], {"version": version}, in_folder=False
        )
        return replace(source, inferred=True, size_mb=50)

    def pto_isa_commits(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (release.get("pto_isa") for release in self.data["cann"].values()))))

    def pto_isa(self, commit: str) -> Artifact:
        address = self.data["patterns"]["pto_isa"]
        return replace(
            self._at(f"pto-isa-{commit}.tar.gz", address, {"commit": commit}, in_folder=False), inferred=True
        )
