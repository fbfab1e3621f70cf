"""Running a node's checks, and keeping their verdict."""

from __future__ import annotations

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .._act.reboot import forget_reboot
from .._act.recording import adopt_trees
from .._base.files import write_record
from .._base.module import Run
from .._base.stack import Stack
from .._base.trust import open_to_others
from .._base.withholding import serve, withheld_for, withhold
from .._model.findings import Facts, StepError
from .._model.overview import versions_of
from .._model.paths import VERIFICATION_RECORD
from .._model.verdicts import barring_fault, chip_check, damage_of, expected_checks, judge, node_findings, still_failed
from .._read.links import settled_ports
from .._read.npu_smi import is_idle
from .checks import FIRST_IMPORT, PASS_LINE, Checker, Result
from .observe import observe, vendor_trees

_CHIPS_AT_ONCE = 4
_VERDICTS_KEPT = 4


class Verification:
    def __init__(self, checker: Checker, mode: str, kinds: list[str]) -> None:
        self.checker, self.facts, self.mode, self.kinds = checker, checker.facts, mode, kinds
        self.file = checker.release / VERIFICATION_RECORD
        self.record: Facts = self.facts["stack"]["verification"]

    def require_layers(self) -> None:
        """The verify role or tag may be run before the others."""
        npu, on_npu = self.facts["npu"], self.mode == "npu"
        absent = {
            "driver": on_npu and not (npu["driver"]["version"] or npu["driver"]["loaded"]),
            "cann": on_npu and not self.facts["stack"]["cann_release"],
            "frameworks": not self.facts["npu_frameworks"]["python"],
            "env_scripts": not (self.checker.release / "env_setup.sh").exists(),
        }
        layers = ", ".join(name for name in absent if absent[name])
        if layers:
            self._store({}, [], passed=False, max_error=None)
            raise StepError(
                "device-unavailable" if absent["driver"] else "verification-failed",
                f"No softmax can be computed without these layers: {layers}.",
                "Run their roles or tags first, or the whole of site.yml.",
            )

    def require_trust(self) -> None:
        stack = self.facts["stack"]
        places = [f"{stack['environment']}/lib", stack["cann_home"], stack["pypto_source"]["path"]]
        exposed = None if self.checker.uid else open_to_others(self.checker.release, *map(Path, filter(None, places)))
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

    def compile_pypto(self) -> bool:
        """CANN's own PyPTO compiles itself on its first import: for longer than a check may take, and into CANN."""
        idle = any(expected_checks(self.facts, self.mode, self.kinds).values())
        if not (idle and "pypto" in self.facts["npu_frameworks"]["bundled"] and {"pypto", "imports"} & {*self.kinds}):
            return False
        result = self.checker.check(FIRST_IMPORT, FIRST_IMPORT)
        if not result.passed:
            self._conclude({}, [], [result])
        return True

    def recall(self) -> bool:
        """Take up the verdict of this very stack, if it passed before the last change and in this boot."""
        fingerprint = self.facts["stack"]["fingerprint"]
        verdict = self.record.get("earlier", {}).get(fingerprint)
        if not verdict or set(verdict["checks"]) != set(expected_checks(self.facts, self.mode, self.kinds)):
            return False
        self._store(verdict["checks"], [], passed=True, max_error=verdict["max_error"], when=verdict["time"])
        serve(self.checker.release)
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
                "verification-failed", cause, f"See {self.checker.stack.path}/logs; run again when it is idle."
            )
        return results

    def _run_checks(self, expected: dict[str, bool], earlier: list[str]) -> list[Result]:
        # Forgotten first, so that an interrupted run is repeated.
        kept = {name: check for name, check in self.record.get("checks", {}).items() if not expected.get(name)}
        self.record = {**self.record, "earlier": self._earlier(), "checks": kept}
        write_record(self.file, self.record)
        results = self._on_chips() if self.mode == "npu" else [self.checker.check(kind, kind) for kind in self.kinds]
        self._conclude(kept, earlier, results)
        return results

    def _on_chips(self) -> list[Result]:
        chips = [chip for chip in self.facts["npu"]["chips"] if chip["logical_id"] is not None and is_idle(chip)]
        first, *others = self.kinds
        with ThreadPoolExecutor(_CHIPS_AT_ONCE) as pool:
            results = list(
                pool.map(lambda chip: self.checker.check(chip_check(chip), first, chip["logical_id"]), chips)
            )
        working = [chip["logical_id"] for chip, result in zip(chips, results) if result.passed]
        return results + [self.checker.check(kind, kind, working[0]) for kind in others if working]

    def _conclude(self, kept: Facts, earlier: list[str], results: list[Result]) -> None:
        fingerprint = self.facts["stack"]["fingerprint"]
        passed = {result.name: {"fingerprint": fingerprint, **result.figures} for result in results if result.passed}
        errors = [result.figures["max_error"] for result in results if result.figures.get("max_error") is not None]
        failed = [result for result in results if not result.passed]
        miscount = self._miscount(results)
        if any(result.on_a_chip for result in failed):
            self.record = {**self.record, "earlier": {}}
        names = [*earlier, *(result.name for result in failed)]
        self._store({**kept, **passed}, names, passed=not names and not miscount, max_error=max(errors, default=None))
        # One bad chip is no reason to keep the stack from the others.
        proven = any(check["fingerprint"] == fingerprint for check in self.record["checks"].values())
        if proven and all(result.on_a_chip for result in failed):
            serve(self.checker.release)
        else:
            withhold(self.checker.release, f"Its check failed at {self.record['time']}.")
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
            raise StepError("device-unavailable", miscount, "Compare `npu-smi info` with /dev/davinci*.")

    def _miscount(self, results: list[Result]) -> str | None:
        """torch has the last word on what a program can use."""
        listed = sum(chip["logical_id"] is not None for chip in self.facts["npu"]["chips"])
        counts = {result.figures.get("device_count") for result in results} - {None, listed}
        return f"npu-smi shows {listed} chips, but torch.npu.device_count() is {counts.pop()}." if counts else None

    def _earlier(self) -> Facts:
        """The last few other stacks that passed in full, by their fingerprints."""
        record, verdicts = self.record, dict(self.record.get("earlier", {}))
        stacks = {check["fingerprint"] for check in record.get("checks", {}).values()}
        if record.get("passed") and len(stacks) == 1:
            verdicts[stacks.pop()] = {key: record.get(key) for key in ("checks", "max_error", "time")}
        verdicts.pop(self.facts["stack"]["fingerprint"], None)
        return dict(list(verdicts.items())[-_VERDICTS_KEPT:])

    def _store(self, checks: Facts, failed: list[str], passed: bool, max_error: float | None, when: str = "") -> None:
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


def _prove(job: Verification, query: Facts, reuse: bool) -> str | None:
    """The verdict in one line, if there is a new one."""
    forget_reboot(job.checker.stack)
    job.require_trust()
    job.require_layers()
    job.require_health()
    if reuse and job.recall():
        return f"This very stack passed at {job.record['time']}, and that verdict holds again."
    if job.compile_pypto():
        job.facts.update(observe({**query, "deep": False}))
    names = ", ".join(result.name for result in job.run())
    if names:
        adopt_trees(vendor_trees(query, job.facts["cann"], job.facts["stack"]["release"]))
    error = job.record.get("max_error")
    if not names or error is None:
        return None
    return f"{PASS_LINE} on the {job.mode.upper()} ({names}); largest error {error:.1e}"


def verify(run: Run) -> None:
    mode, kinds, query = run.params["mode"], run.params["checks"], run.params["query"]
    facts, verdict = observe(query), None
    before = judge(facts, mode, kinds)
    job = Verification(Checker(Stack(query["stack_path"]), facts, run.params["timeout"]), mode, kinds)
    try:
        if run.params["compute"] and not run.check_mode and not facts["stack"]["reboot"]:
            verdict = _prove(job, query, run.params["reuse"])
        elif run.params["waived"] and facts["stack"]["withheld"] and run.change("env_setup.sh", "withheld", "served"):
            serve(job.checker.release)
        if query["hccn"] and not facts["stack"]["reboot"]:
            facts["hccn"] = settled_ports(facts["npu"])
            run.returns["ports"] = facts["hccn"]["ports"]
    except StepError:
        run.returns["facts"] = facts  # they decide between the causes that a log allows
        raise
    finally:
        facts["stack"].update(verification=job.record, withheld=withheld_for(job.checker.release))
        after = judge(facts, mode, kinds)
        if _in_words(after) != _in_words(before):
            run.change("verification", _in_words(before), _in_words(after))
        run.findings += node_findings(facts, after)
        run.returns["verdict"] = verdict or f"No softmax was computed to the end; the node is {after['status']}."
        run.returns["report"] = {
            "status": after["status"],
            "verification": after["verification"],
            "versions": versions_of(facts),
        }


def _in_words(judgement: Facts) -> str:
    verification = judgement["verification"]
    verdict = {True: "passed", False: "failed", None: "not run"}[verification["passed"]]
    return f"{verdict}, holds for {', '.join(verification['verified']) or 'nothing'}"
