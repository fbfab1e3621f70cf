"""The third-party archives that PyPTO's build unpacks."""

from __future__ import annotations

from ..draft import Change, Draft


def plan_third_party(draft: Draft) -> None:
    layer = draft.layers["third_party"]
    layer.step = {"path": str(draft.paths.third_party), "files": []}
    for archive in draft.catalog.third_party() if draft.wants_third_party else []:
        path = draft.paths.third_party / archive.name
        have = draft.stack["files"][str(path)]
        if have != draft.settings.checksums.get(archive.name, archive.sha256):
            source = draft.paths.cache / layer.fetch(archive)
            layer.step["files"].append({"path": str(path), "source": str(source)})
            layer.changes.append(Change(archive.name, have and "another digest", "in place", replaces=bool(have)))
