# What tasks told the report. It is input, so UPDATE_GOLDEN leaves it alone.
site:
- host: same
  action: plan
  result:
    report:
      status: verified
      verification: &id002
        mode: npu
        passed: true
        max_error: 1.0e-08
        time: '2026-03-02T06:00:00Z'
        unfit: []
        verified: [chip 0, chip 1, pypto]
        unverified: []
      versions: {chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, cann: 9.0.0, cann_staged: null, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4, pypto: 0.2.0, pypto_commit: null, pto_isa: cann,
        mindspore: null, mpi: null}
      changes: []
      targets: {}
      no_switch_back: []
      fetches: []
    findings: []
    risk:
      kept: null
      in_place: {}
- host: refused
  action: plan
  result:
    report:
      status: blocked
      verification:
        mode: npu
        passed: true
        max_error: 1.0e-08
        time: '2026-03-02T06:00:00Z'
        unfit: []
        verified: [chip 0, chip 1, pypto]
        unverified: []
      versions: {chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, cann: 9.0.0, cann_staged: null, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4, pypto: 0.2.0, pypto_commit: null, pto_isa: cann,
        mindspore: null, mpi: null}
      changes: ['driver: 25.5.1 -> 25.5.2', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'softmax: verified -> checked on the NPU']
      targets: {driver: 25.5.2}
      no_switch_back: ['driver: undoing it takes another install of driver 25.5.1 and a reboot; a downgrade needs ascend_allow_irreversible']
      fetches: [Ascend-hdk-910b-npu-driver_25.5.2_linux-aarch64.run (address inferred)]
    findings:
    - id: eula-not-accepted
      cause: Installing driver unattended accepts Huawei's licence on your behalf.
      fix: 'Read the licence, then set ascend_accept_eula: true.'
      severity: error
      evidence: []
      environment: true
      action: null
    risk:
      kept: null
      in_place:
        driver: [driver]
- host: refused
  action: ansible.builtin.fail
  ends: failed
  result: {msg: Blocked.}
- host: upgraded
  action: plan
  result: &id001
    report:
      status: verified
      verification:
        mode: npu
        passed: true
        max_error: 1.0e-08
        time: '2026-03-02T06:00:00Z'
        unfit: []
        verified: [chip 0, chip 1, pypto]
        unverified: []
      versions: {chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, cann: 9.0.0, cann_staged: null, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4, pypto: 0.2.0, pypto_commit: null, pto_isa: cann,
        mindspore: null, mpi: null}
      changes: ['driver: 25.5.1 -> 26.0.rc1', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent -> 9.1.0', 'CANN ops: absent -> for
          a2', 'torch: 2.8.0 -> 2.9.0', 'torch_npu: 2.8.0.post4 -> 2.9.0.post6', 'te and topi: unknown -> CANN''s, if they then differ', 'Python packages: absent -> pybind11>=2.13.6', 'PTO-ISA: cann ->
          the first that suits PyPTO of: CANN, pto-isa-3186c381bd49e1164092e67ff1b3564302754e76.tar.gz', 'set_env.sh: other content -> ours', 'env_setup.sh: other content -> ours', 'softmax: verified ->
          checked on the NPU', 'active stack: 9.0.0 -> 9.1.0', 'active CANN: 9.0.0 -> 9.1.0']
      targets: {driver: 26.0.rc1, torch: 2.9.0, torch_npu: 2.9.0.post6, cann: 9.1.0}
      no_switch_back: ['driver: undoing it takes another install of driver 25.5.1 and a reboot; a downgrade needs ascend_allow_irreversible']
      fetches: [Ascend-hdk-910b-npu-driver_26.0.rc1_linux-aarch64.run (address inferred), Ascend-cann-toolkit_9.1.0_linux-aarch64.run, Ascend-cann-910b-ops_9.1.0_linux-aarch64.run (address inferred)]
    findings:
    - id: pairing-unknown
      cause: Firmware 7.8.0.6.201 is not the one released with driver 26.0.rc1.
      fix: 'Set ascend_firmware_version: "9.0.0.0.205".'
      severity: warning
      evidence: []
      environment: true
      action: null
    risk:
      kept: 9.0.0
      in_place:
        driver: [driver]
- host: upgraded
  action: claim
  result: {claimed: true}
- host: broken
  action: plan
  result: *id001
- host: broken
  action: claim
  result: {claimed: true}
- host: lost
  action: plan
  result: *id001
- host: lost
  action: claim
  result: {claimed: true}
- host: halfway
  action: plan
  result: *id001
- host: halfway
  action: claim
  result: {claimed: true}
- host: upgraded
  action: hdk
  role: driver
  result:
    changed: true
    findings:
    - id: reboot-pending
      cause: A reboot is due.
      fix: Reboot.
      severity: warning
      evidence: []
      environment: true
      action: null
- host: upgraded
  action: reboot_when_idle
  role: driver
  result: {changed: true, rebooted: true}
- host: upgraded
  action: softmax
  role: verify
  result: &id003
    verdict: It passed.
    proven: true
    report:
      status: verified
      verification: *id002
      versions: {chip: a2, chip_count: 2, driver: 26.0.rc1, firmware: 7.8.0.6.201, cann: 9.0.0, cann_staged: 9.1.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4, pypto: 0.2.0, pypto_commit: null,
        pto_isa: cann, mindspore: null, mpi: null}
- host: upgraded
  action: activate
  role: verify
  result: {changed: true, switched: true}
- host: upgraded
  action: remove
  role: prune
  result:
    changed: true
    report:
      removed: [CANN 8.5.0]
- host: broken
  action: cann_packages
  role: cann
  ends: failed
  result:
    failed: true
    findings:
    - id: installer-failed
      cause: The installer exited with 1.
      fix: Read its log.
      severity: error
      evidence: []
      environment: true
      action: null
    log_tail: 'ImportError: libatb.so: cannot open shared object file'
- host: lost
  action: hdk
  role: driver
  ends: unreachable
  result: {msg: Connection timed out}
- host: halfway
  action: hdk
  role: driver
  result: {changed: true}
- host: halfway
  action: softmax
  role: verify
  result: *id003
- host: halfway
  action: ansible.builtin.copy
  ends: failed
  result: {msg: No space left on device}
- host: same
  action: rollout_gate
  run_once: true
  result:
    about: [late]
    findings:
    - id: rollout-stopped
      cause: It stopped.
      fix: Run again.
      severity: warning
      evidence: []
      environment: true
      action: null
audit:
- host: same
  action: audit
  result: &id004
    report:
      status: verified
      verification:
        mode: npu
        passed: true
        max_error: 1.0e-08
        time: '2026-03-02T06:00:00Z'
        unfit: []
        verified: [chip 0, chip 1, pypto]
        unverified: []
      versions: {chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, cann: 9.0.0, cann_staged: null, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4, pypto: 0.2.0, pypto_commit: null, pto_isa: cann,
        mindspore: null, mpi: null}
      layers:
        chips: {wanted: null, on_disk: '2', running: '2'}
        driver: {wanted: 25.5.1, on_disk: 25.5.1, running: 25.5.1}
        firmware: {wanted: 7.8.0.6.201, on_disk: 7.8.0.6.201, running: 7.8.0.6.201}
        hccn: {wanted: null, on_disk: null, running: null}
        cann: {wanted: 9.0.0, on_disk: 9.0.0, running: null}
        ops: {wanted: a2, on_disk: a2, running: null}
        python: {wanted: null, on_disk: 3.11.2, running: null}
        torch: {wanted: 2.8.0, on_disk: 2.8.0, running: null}
        torch_npu: {wanted: 2.8.0.post4, on_disk: 2.8.0.post4, running: null}
        mindspore: {wanted: null, on_disk: null, running: null}
        pypto: {wanted: 0.2.0, on_disk: 0.2.0, running: null}
        pto_isa: {wanted: null, on_disk: cann, running: null}
        mpi: {wanted: null, on_disk: null, running: null}
      groups: [rack]
      pins: {}
    findings: []
- host: upgraded
  action: audit
  result: *id004
- host: halfway
  action: audit
  result:
    report:
      status: verified
      verification:
        mode: npu
        passed: true
        max_error: 1.0e-08
        time: '2026-03-02T06:00:00Z'
        unfit: []
        verified: [chip 0, chip 1, pypto]
        unverified: []
      versions: {chip: a2, chip_count: 2, driver: 25.5.2, firmware: 7.8.0.6.201, cann: 9.0.0, cann_staged: null, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4, pypto: 0.2.0, pypto_commit: null, pto_isa: cann,
        mindspore: null, mpi: null}
      layers:
        chips: {wanted: null, on_disk: '2', running: '2'}
        driver: {wanted: 25.5.2, on_disk: 25.5.2, running: 25.5.2}
        firmware: {wanted: 7.8.0.6.201, on_disk: 7.8.0.6.201, running: 7.8.0.6.201}
        hccn: {wanted: null, on_disk: null, running: null}
        cann: {wanted: 9.0.0, on_disk: 9.0.0, running: null}
        ops: {wanted: a2, on_disk: a2, running: null}
        python: {wanted: null, on_disk: 3.11.2, running: null}
        torch: {wanted: 2.8.0, on_disk: 2.8.0, running: null}
        torch_npu: {wanted: 2.8.0.post4, on_disk: 2.8.0.post4, running: null}
        mindspore: {wanted: null, on_disk: null, running: null}
        pypto: {wanted: 0.2.0, on_disk: 0.2.0, running: null}
        pto_isa: {wanted: null, on_disk: cann, running: null}
        mpi: {wanted: null, on_disk: null, running: null}
      groups: [rack]
      pins: {}
    findings: []
- host: broken
  action: audit
  ends: failed
  result:
    report:
      status: failed
      verification:
        mode: npu
        passed: true
        max_error: 1.0e-08
        time: '2026-03-02T06:00:00Z'
        unfit: []
        verified: [chip 0, chip 1, pypto]
        unverified: []
      versions: {chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, cann: 9.0.0, cann_staged: null, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4, pypto: 0.2.0, pypto_commit: null, pto_isa: cann,
        mindspore: null, mpi: null}
      layers:
        chips: {wanted: null, on_disk: '2', running: '2'}
        driver: {wanted: 25.5.1, on_disk: 25.5.1, running: 25.5.1}
        firmware: {wanted: 7.8.0.6.201, on_disk: 7.8.0.6.201, running: 7.8.0.6.201}
        hccn: {wanted: null, on_disk: null, running: null}
        cann: {wanted: 9.0.0, on_disk: 9.0.0, running: null}
        ops: {wanted: a2, on_disk: a2, running: null}
        python: {wanted: null, on_disk: 3.11.2, running: null}
        torch: {wanted: 2.8.0, on_disk: 2.8.0, running: null}
        torch_npu: {wanted: 2.8.0.post4, on_disk: 2.8.0.post4, running: null}
        mindspore: {wanted: null, on_disk: null, running: null}
        pypto: {wanted: 0.1.2, on_disk: 0.2.0, running: null}
        pto_isa: {wanted: null, on_disk: cann, running: null}
        mpi: {wanted: null, on_disk: null, running: null}
      groups: [rack]
      pins: {pypto_version: 0.1.2}
    findings:
    - id: version-drift
      cause: 'pypto: found 0.2.0; wanted 0.1.2.'
      fix: Run site.yml --tags pypto.
      severity: error
      evidence: []
      environment: true
      action: null
      layer: pypto
    - id: pairing-unknown
      cause: PyPTO 0.1.2 is not known to work with CANN 9.0.0.
      fix: The paired release is 0.2.0.
      severity: warning
      evidence: []
      environment: true
      action: null
      layer: pypto
    failed: true
- host: refused
  action: audit
  result:
    report:
      status: not_started
      verification: {mode: none, passed: null, max_error: null}
      versions: {chip: null, chip_count: 0, driver: null, firmware: null, cann: null, cann_staged: null, python: null, torch: null, torch_npu: null, pypto: null, pypto_commit: null, pto_isa: null, mindspore: null,
        mpi: null}
      layers: {}
      groups: [rack]
      pins: {}
    findings:
    - id: no-npu
      cause: This host has no NPU, and was left untouched.
      fix: 'Set ascend_chip: none to make it a CPU-only node.'
      severity: info
      evidence: []
      environment: true
      action: null
      layer: system
- host: lost
  action: survey
  ends: unreachable
  result: {msg: Connection refused}
diagnosis:
- host: same
  action: diagnose
  result:
    findings:
    - id: nnal-missing
      cause: NNAL is missing.
      fix: Install it.
      severity: error
      evidence: []
      environment: true
      action: null
- host: upgraded
  action: diagnose
  result:
    findings: []
- host: halfway
  action: survey
  ends: failed
  result: {msg: It cannot be read.}
- host: halfway
  action: diagnose
  result:
    findings: []
- host: broken
  action: log_excerpt
  ends: failed
  result:
    msg: The log is empty.
    findings:
    - id: log-unreadable
      cause: The log is empty.
      fix: Name another.
      severity: error
      evidence: []
      environment: true
      action: null
- host: lost
  action: log_excerpt
  ends: unreachable
  result: {msg: Connection refused}
