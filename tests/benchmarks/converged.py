"""site.yml and audit.yml on a converged node, against a play that only gathers facts."""

import statistics

from tests.playbook import SPARES

from . import _lab
from ._figures import Figure
from ._runs import played

ROUNDS = 21
BASELINE = "tests/benchmarks/gather_facts.yml"
# The most times the baseline, and the most SSH executions.
TARGETS = {"site.yml": (1.6, 2), "playbooks/audit.yml": (2.5, 2)}


def measure():
    host = _lab.converged()
    seconds = {playbook: [] for playbook in (BASELINE, *TARGETS)}
    # In turns, so that a busy moment does not fall on one of them.
    for _ in range(ROUNDS):
        for playbook, times in seconds.items():
            run = played(SPARES, host, playbook=playbook)
            assert "changed=0" in run.output, run.output
            times.append(run.seconds)
    baseline = statistics.median(seconds[BASELINE])
    yield Figure("gathering facts", baseline, "s")
    for playbook, (ratio, executions) in TARGETS.items():
        median = statistics.median(seconds[playbook])
        yield Figure(playbook, median, "s")
        yield Figure(f"{playbook} against gathering facts", median / baseline, "times", ratio)
        verbose = played(SPARES, host, "-vvv", playbook=playbook).output
        yield Figure(f"SSH executions of {playbook}", verbose.count("SSH: EXEC"), "", executions)
