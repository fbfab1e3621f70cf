"""Changing a Python environment with its own pip, as its owner."""

from __future__ import annotations

import contextlib
import csv
import io
import json
import os
import tempfile
import time
from pathlib import Path
from typing import Iterator, Mapping, Sequence, cast

from .._base.files import acting_uid, make_folder, remove, write_record, write_text
from .._base.process import run, which
from .._base.stack import Stack, flush
from .._base.trust import open_to_others, open_within, refuse_to_run
from .._model.findings import StepError
from .._model.markers import marker_values
from .._model.packages import name_of
from .._model.paths import ENVIRONMENT_RECORD, IN_PLACE, build_folder
from .._model.software_facts import Frameworks, PackageHealth
from .._model.steps import WheelOffer
from .._read.builds import record_in
from .._read.distributions import MISSING, Installed
from .._read.environment_health import read_packages
from .._read.environment_users import refuse_while_in_use
from .._read.frameworks import read_frameworks
from .._read.npu import refuse_while_held
from .._read.pip_debris import debris
from .._read.python_env import ISOLATED, distributions, python_exposure, read_environment, site_folders
from .cpu_builds import find_cpu_build
from .step import StepOptions
from .withholding import withholding

_PIP = ("-m", "pip", "--no-input", "--disable-pip-version-check")
# Without its bytecode, pip takes three times as long to start.
_PIP_ENV = {**ISOLATED, "PYTHONDONTWRITEBYTECODE": None}
# Only pip's own copy of `packaging` is sure to be there.
_UNMET = """
import json, re, sys
from pip._vendor.packaging.requirements import Requirement
requirements, installed, requires = json.load(open(sys.argv[1]))
def key(name):
    return re.sub(r"[-_.]+", "_", name).lower()
def applies(one, extra):
    return one.marker is None or one.marker.evaluate({"extra": extra})
def met(one):
    version = installed.get(key(one.name))
    try:
        if version is None or (one.specifier and not one.specifier.contains(version, prereleases=True)):
            return False
    except ValueError:
        return False
    optional = [Requirement(line) for line in requires.get(key(one.name), [])] if one.extras else []
    return all(key(o.name) in installed for o in optional for extra in one.extras if applies(o, extra))
pairs = zip(requirements, map(Requirement, requirements))
print("unmet", json.dumps([text for text, one in pairs if applies(one, "") and not met(one)]))
"""


def pip_variables(options: Mapping[str, object]) -> dict[str, str]:
    """As variables, an index's password stays out of the process list."""
    words = {name: value if isinstance(value, list) else [value] for name, value in options.items()}
    return {
        f"PIP_{name.upper().replace('-', '_')}": " ".join(map(str, value))
        for name, value in words.items()
        if value != [None]
    }


def with_wheelhouse(options: dict[str, str], stack: Stack, wheelhouse: str | None) -> dict[str, str]:
    """As settings these replace the node's own; on the command line, find-links would add to them."""
    return {**options, "no-index": "true", "find-links": (stack.cache / wheelhouse).as_uri()} if wheelhouse else options


def remove_all(entries: Sequence[Path]) -> None:
    for entry in entries:
        remove(entry)


class Environment:
    def __init__(self, path: str, stack: Stack, pip_options: Mapping[str, str] | None = None) -> None:
        self.path = Path(path)
        self.python = str(self.path / "bin/python")
        self.stack = stack
        self.is_ours = stack.path / "releases" in self.path.parents
        self._options = pip_variables(pip_options or {})

    def installed(self) -> dict[str, str] | None:
        """None if the environment does not work."""
        interpreter, folders = read_environment(self.python)
        return distributions(folders, self.debris()) if interpreter and interpreter["pip"] else None

    def python_version(self) -> str:
        interpreter = read_environment(self.python)[0]
        if interpreter is None:
            cause = f"{self.python} does not start."
            raise StepError("python-unsupported", cause, "Run it to see why, repair the environment, and run again.")
        return interpreter["version"]

    def records(self) -> Installed:
        return Installed(self.path, read_environment(self.python)[1], [entry.name for entry in self.debris()])

    def health(self, deep: bool = False) -> PackageHealth:
        return read_packages(self.path, self._frameworks(), self.is_ours, deep)

    def _frameworks(self) -> Frameworks:
        return read_frameworks(self.python, None, self.stack.state()["pip_periods"].get(str(self.path)))

    def _state(self) -> object:
        frameworks = self._frameworks()
        return read_packages(self.path, frameworks, self.is_ours, False), frameworks["python"]

    def unmet(self, requirements: list[str], installed: dict[str, str]) -> list[str]:
        with_extras = {name_of(requirement) for requirement in requirements if "[" in requirement}
        records = self.records().all if with_extras else []
        requires = {one.name: one.requires() for one in records if one.name in with_extras}
        with self._readable(json.dumps([requirements, installed, requires])) as question:
            uid = self._uid(self.python)
            outcome = run([self.python, "-B", "-c", _UNMET, question], 120, uid=uid, env=ISOLATED)
        answer = next((line for line in outcome.output.splitlines() if line.startswith("unmet ")), None)
        if answer is None:
            cause = f"The pip in {self.path} cannot read the requirements {', '.join(requirements)}."
            raise StepError(
                "pip-failed",
                cause,
                "Correct the pins that they come from. If they are right, repair that pip.",
                outcome.tail(3),
            )
        return cast("list[str]", json.loads(answer[len("unmet ") :]))

    def debris(self) -> list[Path]:
        period = self.stack.state()["pip_periods"].get(str(self.path))
        return debris(read_environment(self.python)[1], period) if period else []

    @contextlib.contextmanager
    def changing(self, params: StepOptions, work: str) -> Iterator[None]:
        """Around any change in place: not under a running program, and not served again before the check passes."""
        refuse_while_in_use(self.path, work)
        reason = f"The packages in {self.path} were changed, and have not been verified."
        with contextlib.nullcontext() if params["stack"]["trial"] else withholding(params["run"], reason, self._state):
            yield

    @contextlib.contextmanager
    def changing_packages(self, params: StepOptions) -> Iterator[None]:
        """Where jobs may be running from it, not while the chips are held either."""
        work = f"change the packages in {self.path}"
        if params["stack"]["in_use"] and not params["stack"]["trial"]:
            refuse_while_held(params, work)
        with self.changing(params, work):
            yield

    def create(self, base_python: str, pip: Path | None = None) -> None:
        """With the interpreter's own pip. Whatever was there is lost.

        Given that `pip` as a wheel, it only unpacks it, which is ten times as quick and leaves no `bin/pip`.
        """
        make_folder(self.path)
        self._uid(base_python)
        self._run([base_python, "-m", "venv", "--clear", *(["--without-pip"] if pip else []), str(self.path)], "venv")
        if pip:
            self._run([self.python, "-m", "zipfile", "--extract", str(pip), str(site_folders(self.path)[0])], "venv")
        self.correct_records({}, reinstalled=True)

    @contextlib.contextmanager
    def adding_to_record(self) -> Iterator[None]:
        """What we put into a build of ours, beyond its lock, is no drift."""
        in_place = self.path.parent.parent == self.stack.path / "releases"
        folder = build_folder(self.path.parent, IN_PLACE) if in_place else self.path.parent
        record, before = record_in(folder) if self.is_ours else None, self.installed() or {}
        yield
        if record:
            record["installed"].update((self.installed() or {}).items() - before.items())
            write_record(folder / ENVIRONMENT_RECORD, record)

    def pip(self, arguments: Sequence[str], keeping: dict[str, str] | None = None) -> None:
        """`keeping` has the versions that pip may not move."""
        self._uid(self.python)
        remove_all(self.debris())
        before = self._record_times()
        start = time.time() - 1  # file times come from a coarser clock
        self._note_pip([start, start + self.stack.timeout])
        try:
            with self._readable("".join(f"{name}=={version}\n" for name, version in (keeping or {}).items())) as pins:
                self._run([self.python, *_PIP, *arguments, *(["--constraint", pins] if keeping else [])], "pip")
        except StepError:
            self._note_pip([start, time.time()])
            raise
        self.correct_records(before, reinstalled=bool({"--force-reinstall", "--ignore-installed"} & set(arguments)))
        flush(self.path)
        self._note_pip(None)

    def _record_times(self) -> dict[Path, int]:
        return {one.record: one.written_at for one in self.records().all}

    def correct_records(self, before: dict[Path, int], reinstalled: bool) -> None:
        """pip copies a wheel's RECORD unchecked. One that is wrong as shipped would call for a repair on every run."""
        installed = Installed(self.path, read_environment(self.python)[1])
        for one in (one for one in installed.all if before.get(one.record) != one.written_at):
            faults = installed.faults(one.altered(deep=True), one)
            if not faults:
                continue
            rows = []
            for path, digest, size in one.all_rows():
                if faults.get(path, MISSING) != MISSING:
                    rows.append([path, faults[path], str(os.path.getsize(Path(one.site, path)))])
                # Removing another package may have taken a shared file, so only a second try shows that it never came.
                elif path not in faults or not reinstalled:
                    rows.append([path, digest, size])
            text = io.StringIO()
            csv.writer(text).writerows(rows)
            write_text(one.record, text.getvalue())

    def try_fetching(self, requirements: list[str]) -> None:
        """Into a scratch folder. It shows that the index has them, and leaves them in pip's cache."""
        self.download(["--no-deps", *requirements])

    def download(self, arguments: list[str]) -> None:
        self._run([self.python, *_PIP, "download", *arguments], "pip", "pip-download")

    @contextlib.contextmanager
    def cpu_builds(self, offers: Mapping[str, list[WheelOffer]], python: str = "") -> Iterator[dict[str, str]]:
        """The wheel of each package, for as long as the block lasts. `python` is their version, if not this one's."""
        if not offers:
            yield {}
            return
        markers = marker_values(python or self.python_version())

        def download(arguments: list[str]) -> None:
            self.download([*arguments, *([f"--python-version={python}"] if python else [])])

        with self.stack.scratch_folder(self._uid(self.python)) as folder:
            yield {name: str(find_cpu_build(some, download, folder, markers)) for name, some in offers.items()}

    def settings(self) -> str:
        """What `pip config list` prints. It may hold passwords, and so goes to no log."""
        env = {**_PIP_ENV, **self._options}
        return run([self.python, *_PIP, "config", "list"], 120, uid=self._uid(self.python), env=env).output

    def _note_pip(self, period: list[float] | None) -> None:
        periods = {**self.stack.state()["pip_periods"], str(self.path): period}
        self.stack.remember(pip_periods={path: period for path, period in periods.items() if period})

    @staticmethod
    @contextlib.contextmanager
    def _readable(text: str) -> Iterator[str]:
        """A file that the environment's owner can read, and cannot change."""
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir="/tmp", suffix=".txt") as file:
            os.fchmod(file.fileno(), 0o644)
            file.write(text)
            file.flush()
            yield file.name

    def _uid(self, program: str) -> int:
        uid = acting_uid(self.path)
        if uid == 0:
            refuse_to_run(program, python_exposure(which(program) or program))
        return uid

    def refuse_exposed(self, file: Path) -> None:
        """Python code that root installs is code that root runs."""
        refuse_to_run(file, open_to_others(file) if acting_uid(self.path) == 0 else None)

    def _run(self, argv: list[str], tool: str, log_name: str = "") -> None:
        log, uid = self.stack.new_log(log_name or tool), self._uid(argv[0])
        if uid == 0 and argv[0] == self.python:
            # A .pth file may import any package.
            for site in site_folders(self.path):
                refuse_to_run(self.python, open_within(site))
        with self.stack.scratch_folder(uid) as scratch:
            env = {**_PIP_ENV, **self._options, "TMPDIR": str(scratch)}
            outcome = run(argv, self.stack.timeout, uid=uid, env=env, cwd=scratch, log=log)
        if outcome.rc != 0 and "No space left on device" in outcome.output:
            cause = f"{tool} ran out of room in {self.path}."
            raise StepError("disk-space", cause, "Make room on that disk and run again.", outcome.tail(3))
        if outcome.rc != 0:
            raise StepError(
                "pip-conflict" if "ResolutionImpossible" in outcome.output else "pip-failed",
                f"{tool} {outcome.ending} in {self.path}.",
                f"Check the pins, and that the node reaches an index (ascend_pip_options). The whole log is {log}.",
                outcome.tail(),
                outcome.output,
            )
