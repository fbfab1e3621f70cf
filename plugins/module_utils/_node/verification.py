"""Running a node's checks, and keeping their verdict."""

from __future__ import annotations

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Mapping

from .._act.reboot import forget_reboot
from .._act.recording import adopt_trees
from .._act.withholding import serve, withhold
from .._base.files import write_record
from .._base.module import Run
from .._base.stack import Stack
from .._base.trust import open_to_others
from .._model.checks import CHECKS, PASS_LINE
from .._model.finding_ids import FindingId
from .._model.findings import StepError
from .._model.hardware_facts import Port
from .._model.holders import is_idle
from .._model.overview import versions_of
from .._model.packages import canonical
from .._model.paths import VERIFICATION_RECORD
from .._model.query import Query
from .._model.records import EarlierVerdict, Mode, PassedCheck, VerificationRecord
from .._model.results import Judgement, TaskResult
from .._model.typing_forms import TypedDict
from .._model.verdicts import barring_fault, damage_of, expected_checks, judge, node_findings, still_failed
from .._model.wording import counted
from .._read.links import settled_ports
from .checks import Checker, Result
from .environment import withheld_for
from .observe import observe, vendor_trees

_CHIPS_AT_ONCE = 4
_VERDICTS_KEPT = 4


class Options(TypedDict):
    query: Query
    mode: Mode
    checks: list[str]
    timeout: int
    compute: bool
    reuse: bool
    waived: bool


class Returns(TaskResult, total=False):
    verdict: str
    ports: list[Port]


class Verification:
    def __init__(self, checker: Checker, mode: Mode, kinds: list[str]) -> None:
        self.checker, self.facts, self.mode, self.kinds = checker, checker.facts, mode, kinds
        self.file = checker.folder / VERIFICATION_RECORD
        self.record: VerificationRecord = self.facts["stack"]["verification"]

    def require_layers(self) -> None:
        """The verify role or tag may be run before the others."""
        npu, on_npu = self.facts["npu"], self.mode == "npu"
        # The role that provides each thing, and what its absence is reported as.
        needs: list[tuple[object, str, FindingId]] = [
            (not on_npu or npu["driver"]["version"] or npu["driver"]["loaded"], "driver", "device-unavailable"),
            (not on_npu or self.facts["stack"]["cann_release"], "cann", "verification-failed"),
            (self.facts["npu_frameworks"]["python"], "frameworks", "verification-failed"),
            ((self.checker.folder / "env_setup.sh").exists(), "env_scripts", "verification-failed"),
        ]
        absent = {role: finding for present, role, finding in needs if not present}
        if absent:
            self._store({}, [], passed=False, max_error=None)
            raise StepError(
                next(iter(absent.values())),
                f"No softmax can be computed without these layers: {', '.join(absent)}.",
                "Run their roles or tags first, or the whole of site.yml.",
            )

    def require_trust(self) -> None:
        stack = self.facts["stack"]
        places = [f"{stack['environment']}/lib", stack["cann_home"], stack["pypto_source"]["path"]]
        exposed = None if self.checker.uid else open_to_others(self.checker.folder, *map(Path, filter(None, places)))
        if exposed:
            cause = f"{exposed}, so root will not run the check from it."
            raise StepError("prefix-permissions", cause, "Set ascend_user to an ordinary user of the node.")

    def require_health(self) -> None:
        fault, damage = barring_fault(self.facts, self.mode), damage_of(self.facts)
        if fault:
            self._store({}, [], passed=False, max_error=None)
            raise StepError(fault.id, fault.cause, fault.fix)
        if damage:
            cause = "The stack cannot be verified, since it is not as it was installed."
            raise StepError("files-damaged", cause, "Run the whole of site.yml, which repairs it.", damage)

    def let_compile(self) -> bool:
        """Import what compiles itself on its first import. True if that may have written into CANN."""
        idle = any(expected_checks(self.facts, self.mode, self.kinds).values())
        compiling = dict.fromkeys(filter(None, (CHECKS[kind].compiles for kind in self.kinds)))
        packages = [name for name in compiling if idle and canonical(name) in self.facts["npu_frameworks"]["bundled"]]
        for result in map(self.checker.first_import, packages):
            if not result.passed:
                self._conclude({}, [], [result])
        return bool(packages)

    def recall(self) -> bool:
        """Take up the verdict of this very stack, if it passed before the last change and in this boot."""
        fingerprint = self.facts["stack"]["fingerprint"]
        verdict = self.record["earlier"].get(fingerprint)
        if not verdict or set(verdict["checks"]) != set(expected_checks(self.facts, self.mode, self.kinds)):
            return False
        self._store(verdict["checks"], [], passed=True, max_error=verdict["max_error"], when=verdict["time"])
        serve(self.checker.folder)
        return True

    def run(self) -> list[Result]:
        """Run every check that can run now. Busy chips are left alone."""
        expected = expected_checks(self.facts, self.mode, self.kinds)
        earlier = still_failed(self.record, expected, self.facts["stack"]["fingerprint"])
        results = self._run_checks(expected, earlier) if any(expected.values()) else []
        if earlier:
            cause = (
                f"The check failed for {', '.join(earlier)} before, and cannot be repeated while the chip is in use."
            )
            raise StepError(
                "verification-failed",
                cause,
                f"Read the logs in {self.checker.stack.path}/logs, and run again when the chip is idle.",
            )
        return results

    def _run_checks(self, expected: dict[str, bool], earlier: list[str]) -> list[Result]:
        # Forgotten first, so that an interrupted run is repeated.
        kept = {name: check for name, check in self.record["checks"].items() if not expected.get(name)}
        self.record = {**self.record, "earlier": self._earlier(), "checks": kept}
        write_record(self.file, self.record)
        results = self._on_chips() if self.mode == "npu" else [self.checker.check(kind) for kind in self.kinds]
        self._conclude(kept, earlier, results)
        return results

    def _on_chips(self) -> list[Result]:
        chips = [chip for chip in self.facts["npu"]["chips"] if chip["logical_id"] is not None and is_idle(chip)]
        first, *others = self.kinds
        with ThreadPoolExecutor(_CHIPS_AT_ONCE) as pool:
            results = list(pool.map(lambda chip: self.checker.check_chip(chip, first), chips))
        working = [chip["logical_id"] for chip, result in zip(chips, results) if result.passed]
        return results + [self.checker.check(kind, working[0]) for kind in others if working]

    def _conclude(self, kept: dict[str, PassedCheck], earlier: list[str], results: list[Result]) -> None:
        fingerprint = self.facts["stack"]["fingerprint"]
        passed: dict[str, PassedCheck] = {
            result.name: {"fingerprint": fingerprint, **result.figures} for result in results if result.passed
        }
        errors = [result.figures["max_error"] for result in results if "max_error" in result.figures]
        largest = max((error for error in errors if error is not None), default=None)
        failed = [result for result in results if not result.passed]
        miscount = self._miscount(results)
        if any(result.on_a_chip for result in failed):
            self.record = {**self.record, "earlier": {}}
        names = [*earlier, *(result.name for result in failed)]
        self._store({**kept, **passed}, names, passed=not names and not miscount, max_error=largest)
        # One bad chip is no reason to keep the stack from the others.
        proven = any(check["fingerprint"] == fingerprint for check in self.record["checks"].values())
        if proven and all(result.on_a_chip for result in failed):
            serve(self.checker.folder)
        else:
            withhold(self.checker.folder, f"Its check failed at {self.record['time']}.")
        if failed:
            first = failed[0]
            ending = "printed no pass line" if first.outcome.rc == 0 else first.outcome.ending
            advice = "If it was only slow, raise ascend_verify_timeout. " if first.outcome.rc is None else ""
            raise StepError(
                "verification-failed",
                f"The check failed for {', '.join(result.name for result in failed)}: it {ending}.",
                f"{advice}Fix the cause and run again. The whole log is {first.log} on the node.",
                first.outcome.tail(8),
                first.outcome.output,
            )
        if miscount:
            raise StepError(
                "device-unavailable",
                miscount,
                "Compare `npu-smi info` with /dev/davinci* to find the chip that is missing, and read `dmesg`.",
            )

    def _miscount(self, results: list[Result]) -> str | None:
        """torch has the last word on what a program can use."""
        listed = sum(chip["logical_id"] is not None for chip in self.facts["npu"]["chips"])
        counts = {result.figures["device_count"] for result in results if "device_count" in result.figures} - {listed}
        shown = counted(listed, "chip")
        return f"npu-smi shows {shown}, but torch.npu.device_count() is {counts.pop()}." if counts else None

    def _earlier(self) -> dict[str, EarlierVerdict]:
        """The last few other stacks that passed in full, by their fingerprints."""
        record, verdicts = self.record, dict(self.record["earlier"])
        stacks = {check["fingerprint"] for check in record["checks"].values()}
        if record["passed"] and len(stacks) == 1:
            verdicts[stacks.pop()] = {
                "checks": record["checks"],
                "max_error": record["max_error"],
                "time": record["time"],
            }
        verdicts.pop(self.facts["stack"]["fingerprint"], None)
        return dict(list(verdicts.items())[-_VERDICTS_KEPT:])

    def _store(
        self,
        checks: dict[str, PassedCheck],
        failed: list[str],
        passed: bool,
        max_error: float | None,
        when: str | None = None,
    ) -> None:
        stack = self.facts["stack"]
        self.record = {
            "mode": self.mode,
            "passed": passed,
            "max_error": max_error,
            "time": when or time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
            "boot": stack["boot"],
            "checks": checks,
            "failed": dict.fromkeys(failed, stack["fingerprint"]),
            # A fault of the node itself casts doubt on them all.
            "earlier": self._earlier() if passed or failed else {},
        }
        write_record(self.file, self.record)


def _prove(job: Verification, query: Query, reuse: bool) -> str | None:
    """The verdict in one line, if there is a new one."""
    forget_reboot(job.checker.stack)
    job.require_trust()
    job.require_layers()
    job.require_health()
    if reuse and job.recall():
        return f"This very stack passed at {job.record['time']}, and that verdict holds again."
    if job.let_compile():
        job.facts.update(observe({**query, "deep": False}))
    names = ", ".join(result.name for result in job.run())
    if names:
        adopt_trees(vendor_trees(query, job.facts["cann"], job.facts["stack"]["release"]))
    error = job.record["max_error"]
    if not names or error is None:
        return None
    return f"{PASS_LINE} on the {job.mode.upper()} ({names}); largest error {error:.1e}"


def verify(run: Run[Options, Returns]) -> None:
    _verify(run, even_if_proven=True)


def report_node(run: Run[Mapping[str, object], Returns], options: Options) -> None:
    """Add the node's verdict, as it now stands, to another module's result. It computes and serves nothing."""
    look: Run[Options, Returns] = Run({**options, "compute": False, "waived": False})
    verify(look)
    run.returns.update(look.returns)
    run.findings += look.findings


def verify_unless_proven(run: Run[Options, Returns]) -> bool:
    """True if a verdict then holds."""
    return bool(_verify(run, even_if_proven=not run.params["reuse"])["verification"]["verified"])


def _verify(run: Run[Options, Returns], even_if_proven: bool) -> Judgement:
    mode, kinds, query = run.params["mode"], run.params["checks"], run.params["query"]
    unknown = ", ".join(kind for kind in kinds if kind not in CHECKS)
    if unknown:
        raise StepError("invalid-setting", f"There is no check named {unknown}.", f"Choose from {', '.join(CHECKS)}.")
    facts, verdict = observe(query), None
    before = judge(facts, mode, kinds)
    job = Verification(Checker(Stack(query["stack_path"]), facts, run.params["timeout"], query["build"]), mode, kinds)
    try:
        wanted = run.params["compute"] and (even_if_proven or before["due"])
        if wanted and not run.check_mode and not facts["stack"]["reboot"]:
            verdict = _prove(job, query, run.params["reuse"])
        elif run.params["waived"] and facts["stack"]["withheld"] and run.change("env_setup.sh", "withheld", "served"):
            serve(job.checker.folder)
        if query["hccn"] and not facts["stack"]["reboot"]:
            reading = settled_ports(facts["npu"])
            facts["hccn"] = {**reading, "host_networks": {}, "at_boot": []}
            run.returns["ports"] = reading["ports"]
    except StepError:
        run.returns["facts"] = facts  # they decide between the causes that a log allows
        raise
    finally:
        facts["stack"]["verification"] = job.record
        facts["stack"]["withheld"] = withheld_for(job.checker.folder)
        after = judge(facts, mode, kinds)
        if _in_words(after) != _in_words(before):
            run.change("verification", _in_words(before), _in_words(after))
        run.findings += node_findings(facts, after)
        run.returns["verdict"] = verdict or f"No softmax was computed to the end; the node is {after['status']}."
        run.returns["proven"] = after["status"] in ("verified", "partial")
        run.returns["report"] = {
            "status": after["status"],
            "verification": after["verification"],
            "versions": versions_of(facts),
        }
    return after


def _in_words(judgement: Judgement) -> str:
    verification = judgement["verification"]
    verdict = {True: "passed", False: "failed", None: "not run"}[verification["passed"]]
    return f"{verdict}, holds for {', '.join(verification['verified']) or 'nothing'}"
