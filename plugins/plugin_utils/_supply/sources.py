"""Where a file is: at the vendor's address, on a mirror, in a folder or in a bundle."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from urllib.parse import quote, urlsplit, urlunsplit

from .._config.catalog import Artifact, Catalog
from .._config.settings import Settings
from .bundle_manifest import WHEELS


def is_url(location: str) -> bool:
    return "://" in location


def zip_of(artifact: Artifact) -> Artifact | None:
    """Huawei's zip that holds it, as a file to fetch."""
    if artifact.zip_name is None:
        return None
    url = artifact.url and f"{artifact.url.rpartition('/')[0]}/{artifact.zip_name}"
    return Artifact(artifact.zip_name, url, artifact.zip_sha256, login=artifact.login)


class Sources:
    def __init__(self, settings: Settings, bundled: Collection[str]) -> None:
        """`bundled` names the files in ascend_artifact_source, if that is a bundle."""
        self._settings, self._bundled = settings, bundled

    def location(self, artifact: Artifact) -> str:
        """An address, which may hold a password, or a path on the controller."""
        source = self._settings.artifact_source
        if artifact.setting and artifact.name not in self._bundled:
            return str(getattr(self._settings, artifact.setting))
        if source is None:
            return Catalog(self._settings.catalog).full_url(artifact)
        if not is_url(source):
            return str(Path(source, artifact.name))
        parts = urlsplit(source)
        return urlunsplit(parts._replace(path=f"{parts.path.rstrip('/')}/{quote(artifact.name)}"))

    def bundled_wheel(self, name: str) -> Path:
        return Path(self._settings.artifact_source or "", WHEELS, name)
