---
- name: Take the nodes to a verified Ascend stack
  hosts: "{{ ascend_hosts | default('all') }}"
  gather_facts: false
  vars:
    _ascend_reported: site
  tasks:
    - name: Plan and confirm
      ansible.builtin.import_role:
        name: npuops.ascend.common
        tasks_from: decide
      # The plan reads the run's tags, and holds only the layers that they select.
      tags: [always]

    # Included, since even a skipped task costs the controller a process for each host.
    - name: Stage and apply the layers
      ansible.builtin.include_role:
        name: npuops.ascend.common
        tasks_from: change
      when: _ascend_plan.steps | length > 0 or _ascend_plan.artifacts | length > 0
      tags: [always]

    # Last, so that a failed ping leaves no stack half installed.
    - name: Check the NPU network
      ansible.builtin.include_role:
        name: npuops.ascend.common
        tasks_from: network
        apply: {tags: [always]}
      when: _ascend_plan.hccn | default(false)
      tags: [hccn]

    - name: Name the included tags for --list-tags
      ansible.builtin.meta: noop
      tags: [never, preflight, download, os_packages, driver, hccn, python, cann, frameworks, third_party, pypto,
             pto_isa, mpi, vscode, env_scripts, verify, environments, prune]
