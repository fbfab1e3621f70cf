"""The controller's side of fetching: one download per cluster, and the lock file of first-seen digests."""

from __future__ import annotations

import contextlib
import hashlib
import re
import tarfile
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, urlsplit, urlunsplit

from ...module_utils._base.archives import NotInZip, take_from_zip
from ...module_utils._base.download import (
    MALFORMED,
    Absent,
    accept,
    download,
    naming_a_full_disk,
    partial_of,
    wrong_digest,
)
from ...module_utils._base.files import locked, read_record, sha256_of, write_record
from ...module_utils._model.findings import Facts, Finding, StepError
from ...module_utils._model.sources import public_url
from .._config.catalog import Artifact, Catalog
from .._config.settings import Settings
from .bundle_manifest import WHEELS, bundle_at
from .lock_file import LockFile
from .once import once


def is_url(location: str) -> bool:
    return "://" in location


class Store:
    """Ansible's forks are separate processes, so they agree through files. `run_folder` lasts for one run."""

    def __init__(self, settings: Settings, run_folder: Path, filling: dict[str, Facts] | None = None) -> None:
        """`filling`: the files of a bundle that is being added to, whose digests hold as those of a source do."""
        self._settings = settings
        self._cache = Path(settings.cache_path)
        self._lock_file = LockFile(settings.lock_file)
        self._run_folder = run_folder
        own_source = filling is not None and settings.artifact_source == settings.bundle_path
        bundle = None if own_source else bundle_at(settings.artifact_source)
        self._in_source = bundle.files if bundle else {}
        self._in_bundle = {**self._in_source, **(filling or {})}

    def location(self, artifact: Artifact) -> str:
        source = self._settings.artifact_source
        if artifact.setting and artifact.name not in self._in_source:
            return getattr(self._settings, artifact.setting)
        if source is None:
            return Catalog(self._settings.catalog).full_url(artifact)
        if not is_url(source):
            return str(Path(source, artifact.name))
        parts = urlsplit(source)
        return urlunsplit(parts._replace(path=f"{parts.path.rstrip('/')}/{quote(artifact.name)}"))

    def _records(self, artifact: Artifact) -> list[Facts]:
        tables = (self._lock_file.read(), self._in_bundle)
        return [table[artifact.name] for table in tables if table.get(artifact.name, {}).get("sha256")]

    def _zip_digest(self, artifact: Artifact) -> str | None:
        return self._settings.checksums.get(artifact.zip_name or "") or artifact.zip_sha256

    def _proven_by_zip(self, artifact: Artifact) -> str | None:
        """The digest of the installer in the published zip, which need not be that of the one published bare."""
        published = self._zip_digest(artifact)
        proven = (one["sha256"] for one in self._records(artifact) if published and one.get("zip_sha256") == published)
        return next(proven, None)

    def zip_proof(self, artifact: Artifact) -> dict[str, str]:
        """What another record must carry for that to hold."""
        return {"zip_sha256": str(self._zip_digest(artifact))} if self._proven_by_zip(artifact) else {}

    def wanted_digest(self, artifact: Artifact) -> str | None:
        first_seen = next((record["sha256"].lower() for record in self._records(artifact)), None)
        given = self._settings.checksums.get(artifact.name)
        return given or self._proven_by_zip(artifact) or artifact.sha256 or first_seen

    def prefers_zip(self, artifact: Artifact) -> bool:
        """If only its zip has a published digest. A bare file that is already on record stays the one that is used."""
        own = artifact.sha256 or self._settings.checksums.get(artifact.name) or artifact.name in self._in_source
        return (
            bool(self._zip_digest(artifact)) and not own and all("zip_sha256" in one for one in self._records(artifact))
        )

    def _exclusive(self, name: str) -> contextlib.AbstractContextManager[None]:
        return locked(self._cache / f".{name}.lock")

    def _write_lock(self, name: str, location: str, digest: str, **more: str) -> None:
        self._lock_file.add(name, {"url": public_url(location), "sha256": digest, **more})

    def record(self, artifact: Artifact, digest: str) -> bool:
        """Hold a file without a published digest to the first one seen. True if this is the first."""
        # With nothing to add, the lock file's folder need not be writable.
        with contextlib.nullcontext() if self.wanted_digest(artifact) else self._lock_file.exclusive():
            wanted = self.wanted_digest(artifact)
            if wanted and wanted != digest:
                raise wrong_digest(artifact.name, self.location(artifact), digest, wanted)
            if not wanted:
                self._write_lock(artifact.name, self.location(artifact), digest)
        return not wanted

    def first_seen(self, names: list[str]) -> Finding:
        cause = f"No digest is published for {', '.join(names)}, and the source has no zip that vouches for it."
        action = f"recorded the first one seen in {self._lock_file.path}; it is enforced from now on"
        return Finding("digest-recorded", cause, "Keep the lock file with the inventory.", "warning", action=action)

    def pack(self, artifact: Artifact) -> Path:
        """A bundle's wheels as one tar, so that they cost one transfer. The node checks each."""
        archive = self._run_folder / f"{artifact.name}.tar"

        def write() -> None:
            with (
                naming_a_full_disk(self._run_folder, "Ansible's local_tmp"),
                tarfile.open(archive, "w", dereference=True) as tar,
            ):
                for name in artifact.members or {}:
                    tar.add(Path(self._settings.artifact_source or "", WHEELS, name), name)

        once(self._run_folder, ["pack", artifact.name], write)
        return archive

    def activity(self, artifact: Artifact) -> str:
        """How far a fetch is, whichever fork is at it."""
        for name in filter(None, (artifact.name, artifact.zip_name)):
            with contextlib.suppress(FileNotFoundError):
                return f"downloading {name}: {partial_of(self._cache / name).stat().st_size // 10**6:,} MB so far"
        return f"fetching or checking {artifact.name}"

    def fetch(self, artifact: Artifact) -> tuple[Path, str]:
        """The checked file on the controller, and its digest."""
        location = self.location(artifact)
        failure = self._run_folder / f"ascend-{hashlib.sha256(location.encode()).hexdigest()}.json"
        with self._exclusive(artifact.name):
            # One failure answers for the whole run, or a thousand hosts would each wait for their own.
            earlier = read_record(failure)
            if earlier:
                raise StepError(earlier["id"], earlier["cause"], earlier["fix"], earlier["evidence"])
            try:
                with naming_a_full_disk(self._cache, "ascend_cache_path"):
                    return self._fetch(artifact, location)
            except StepError as error:
                finding = error.finding
                if artifact.inferred and public_url(location) == public_url(artifact.url or ""):
                    finding.cause += " That address was inferred from a pattern."
                write_record(failure, finding.as_dict())
                raise StepError(finding.id, finding.cause, finding.fix, finding.evidence) from None

    def fetch_from_zip(self, artifact: Artifact) -> bool:
        """For nodes that pull. False leaves it to them: the controller may not even reach their source."""
        zipped = _zip_of(artifact)

        def attempt() -> bool:
            try:
                with self._exclusive(artifact.name), naming_a_full_disk(self._cache, "ascend_cache_path"):
                    return bool(zipped and self._from_zip_if_there(artifact, zipped))
            except OSError:
                return False
            except StepError as error:
                if error.finding.id != "download-failed":
                    raise
                return False

        return bool(once(self._run_folder, ["zip", self.location(artifact)], attempt))

    def _fetch(self, artifact: Artifact, location: str) -> tuple[Path, str]:
        wanted, zipped = self.wanted_digest(artifact), _zip_of(artifact)
        in_folder, cached = not is_url(location), self._cache / artifact.name
        zip_at_hand = bool(zipped and (not in_folder or Path(self.location(zipped)).is_file()))
        only_zipped = in_folder and zip_at_hand and not Path(location).exists()
        zip_first = zip_at_hand and self.prefers_zip(artifact)
        file = cached if not in_folder or only_zipped or zip_first else Path(location)
        memo = self._cache / f".{artifact.name}.json"
        known = _read_memo(memo)
        # Hashing gigabytes once per node would cost more than sending them.
        unchanged = file.is_file() and known.get("stamp") == stamp_of(file)
        digest = known["sha256"] if unchanged else None
        if digest and (digest == wanted if wanted else not zip_first and known.get("url") == public_url(location)):
            return file, digest
        vouched = self._from_zip_if_there(artifact, zipped) if zipped and zip_first and not only_zipped else None
        if vouched:
            digest = vouched
        elif zipped and only_zipped:
            digest = self._unzip(artifact, zipped, file)
        elif in_folder:
            file = Path(location)
            digest = accept(file, artifact.name, location, wanted, None if zip_first else digest)
        elif wanted and wanted == (digest or sha256_of(file)):
            digest = accept(file, artifact.name, location, wanted, wanted)
        elif wanted or not digest or known.get("url") != public_url(location):
            digest = self._download(artifact, zipped, file)
        write_record(memo, {"stamp": stamp_of(file), "url": public_url(location), "sha256": digest})
        return file, digest

    def _from_zip_if_there(self, artifact: Artifact, zipped: Artifact) -> str | None:
        """None from a source that has only the bare file, whether it says so or answers with a page."""
        try:
            return self._unzip(artifact, zipped, self._cache / artifact.name)
        except StepError as error:
            if isinstance(error, (Absent, NotInZip)) or MALFORMED in error.finding.evidence:
                return None
            raise

    def _download(self, artifact: Artifact, zipped: Artifact | None, file: Path) -> str:
        try:
            return download(self.location(artifact), file, self.wanted_digest(artifact))
        except Absent as absent:
            if zipped is None:
                raise
            try:
                return self._unzip(artifact, zipped, file)
            except Absent:
                absent.finding.cause += f" Nor is {zipped.name} there."
                raise absent from None

    def _unzip(self, artifact: Artifact, zipped: Artifact, file: Path) -> str:
        location, published = self.location(zipped), self._zip_digest(artifact)
        # The driver and the firmware share a zip.
        with self._exclusive(zipped.name):
            archive, _digest = self._fetch(zipped, location)
        wanted = self.wanted_digest(replace(artifact, sha256=None) if published else artifact)
        draft = file.with_name(f"{file.name}.unzipped")
        try:
            take_from_zip(archive, artifact.name, draft)
            digest = accept(draft, artifact.name, location, wanted)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        if published and digest != self.wanted_digest(artifact):
            with self._lock_file.exclusive():
                self._write_lock(artifact.name, location, digest, zip_sha256=published)
        return digest


def _zip_of(artifact: Artifact) -> Artifact | None:
    if artifact.zip_name is None:
        return None
    url = artifact.url and f"{artifact.url.rpartition('/')[0]}/{artifact.zip_name}"
    return Artifact(artifact.zip_name, url, artifact.zip_sha256, login=artifact.login)


def _read_memo(memo: Path) -> Facts:
    """It only saves work, so a damaged one is as good as none."""
    try:
        known = read_record(memo)
    except StepError:
        return {}
    return known if re.fullmatch("[0-9a-f]{64}", str(known.get("sha256"))) else {}


def stamp_of(file: Path) -> str:
    status = file.stat()
    return f"{file} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
