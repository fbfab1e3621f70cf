"""A run's outputs on the controller. Each is written whatever becomes of the others."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ...module_utils._base.files import read_text, write_record, write_text
from ...module_utils._model.findings import StepError
from .._config.inventory_folder import is_read_as_inventory, out_of_inventory
from . import audit_outputs as outputs
from . import metrics, store
from .clock import stamp
from .folder import sole_writer, try_writing
from .records import ClusterFile, Diagnosis, DiagnosisFile, Host, RunHeader
from .site_lines import site_files


@dataclass
class Files:
    chosen: Path  # ascend_report_path
    sources: list[str]  # what -i named
    inventory: store.Inventory
    run: RunHeader
    notes: list[str] = field(default_factory=list)
    faults: dict[Path, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.folder = Path(out_of_inventory(str(self.chosen), self.sources))
        self.cluster = self.folder / "cluster.json"

    @contextlib.contextmanager
    def _writing(self, file: Path, variable: str = "ascend_report_path") -> Iterator[None]:
        self.faults.pop(file, None)  # a later write makes good an earlier one
        try:
            yield
        except (OSError, StepError) as error:
            reason = error.finding.cause if isinstance(error, StepError) else f"{error.strerror}."
            self.faults[file] = f"{file} cannot be written: {reason} Set {variable} to a place that you can write to."

    def probe(self) -> None:
        with self._writing(self.cluster):
            try_writing(self.cluster)

    def stored(self) -> dict[str, Host]:
        """For a look at other hosts. `write_cluster` tells of a damaged file."""
        with contextlib.suppress(OSError, ValueError):
            return store.merge(store.read_hosts(self.cluster), {}, self.inventory)
        return {}

    def _leave_the_inventory(self) -> None:
        """A report that already lies where Ansible parses it goes on in the hidden folder."""
        if self.folder != self.chosen and not self.cluster.exists():
            with contextlib.suppress(OSError, ValueError):
                if store.read_hosts(self.chosen / "cluster.json"):
                    for name in ("cluster.json", "cluster.html"):
                        (self.chosen / name).rename(self.folder / name)

    def _read_for_merging(self) -> dict[str, Host]:
        self._leave_the_inventory()
        try:
            return store.read_hosts(self.cluster)
        except ValueError as error:
            aside = self.cluster.rename(self.cluster.with_suffix(".json.bak"))
            self.notes.append(
                f"{self.cluster} could not be read ({error}). It was renamed to {aside.name}, "
                "and the new report holds only the hosts of this run."
            )
            return {}

    def write_cluster(self, fresh: dict[str, Host], with_page: bool = False) -> None:
        hosts, page = fresh, self.folder / "cluster.html"
        with self._writing(self.cluster), sole_writer(self.cluster):
            with self._writing(self.cluster):
                hosts = store.merge(self._read_for_merging(), fresh, self.inventory)
                record: ClusterFile = {**self.run, "time": stamp(), "run_hosts": list(fresh), "hosts": hosts}
                write_record(self.cluster, record)
            for name, text in site_files(hosts).items():
                self._write_site_lines(self.folder / Path(name).name, text)
            if with_page:
                with self._writing(page):
                    write_text(page, outputs.page(store.audits(hosts)))

    def _write_site_lines(self, file: Path, text: str) -> None:
        if file.exists() and not read_text(file).startswith(text.partition(".")[0]):
            self.faults[file] = f"{file} is not ours to replace. Move it away, or set ascend_report_path elsewhere."
        else:
            with self._writing(file):
                write_text(file, text)

    def write_metrics(self, file: Path, audits: dict[str, Host]) -> None:
        if is_read_as_inventory(str(file), self.sources):
            self.faults[file] = f"{file} would be read as an inventory. Set ascend_audit_textfile to a file elsewhere."
            return
        with self._writing(file, "ascend_audit_textfile"), sole_writer(file):
            write_text(file, metrics.merged(read_text(file), audits, self.inventory))

    def write_diagnosis(self, hosts: dict[str, Diagnosis]) -> Path:
        file = self.folder / "diagnosis.json"
        record: DiagnosisFile = {**self.run, "time": stamp(), "hosts": hosts}
        with self._writing(file):
            write_record(file, record)
        return file
