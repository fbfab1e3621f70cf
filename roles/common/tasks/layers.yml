---
- name: Layer os_packages
  ansible.builtin.include_role:
    name: npuops.ascend.os_packages
    tasks_from: apply
    apply: {tags: [always]}
  when: "'os_packages' in _ascend_plan.steps"
  tags: [os_packages]

- name: Layer driver
  ansible.builtin.include_role:
    name: npuops.ascend.driver
    tasks_from: apply
    apply: {tags: [always]}
  when: "'driver' in _ascend_plan.steps"
  tags: [driver]

- name: Layer hccn
  ansible.builtin.include_role:
    name: npuops.ascend.hccn
    tasks_from: apply
    apply: {tags: [always]}
  when: "'hccn' in _ascend_plan.steps"
  tags: [hccn]

- name: Layer cann
  ansible.builtin.include_role:
    name: npuops.ascend.cann
    tasks_from: apply
    apply: {tags: [always]}
  when: "'cann' in _ascend_plan.steps"
  tags: [cann]

- name: Layer frameworks
  ansible.builtin.include_role:
    name: npuops.ascend.frameworks
    tasks_from: apply
    apply: {tags: [always]}
  when: "'frameworks' in _ascend_plan.steps"
  tags: [frameworks]

- name: Layer third_party
  ansible.builtin.include_role:
    name: npuops.ascend.third_party
    tasks_from: apply
    apply: {tags: [always]}
  when: "'third_party' in _ascend_plan.steps"
  tags: [third_party]

- name: Layer pypto
  ansible.builtin.include_role:
    name: npuops.ascend.pypto
    tasks_from: apply
    apply: {tags: [always]}
  when: "'pypto' in _ascend_plan.steps"
  tags: [pypto]

- name: Layer pto_isa
  ansible.builtin.include_role:
    name: npuops.ascend.pto_isa
    tasks_from: apply
    apply: {tags: [always]}
  when: "'pto_isa' in _ascend_plan.steps"
  tags: [pto_isa]

- name: Layer mpi
  ansible.builtin.include_role:
    name: npuops.ascend.mpi
    tasks_from: apply
    apply: {tags: [always]}
  when: "'mpi' in _ascend_plan.steps"
  tags: [mpi]

- name: Layer vscode
  ansible.builtin.include_role:
    name: npuops.ascend.vscode
    tasks_from: apply
    apply: {tags: [always]}
  when: "'vscode' in _ascend_plan.steps"
  tags: [vscode]

- name: Layer env_scripts
  ansible.builtin.include_role:
    name: npuops.ascend.env_scripts
    tasks_from: apply
    apply: {tags: [always]}
  when: "'env_scripts' in _ascend_plan.steps"
  tags: [env_scripts]

- name: Layer verify
  ansible.builtin.include_role:
    name: npuops.ascend.verify
    tasks_from: apply
    apply: {tags: [always]}
  when: "'verify' in _ascend_plan.steps"
  tags: [verify]

- name: Judge a node whose network alone has changed
  ansible.builtin.include_tasks:
    file: links.yml
    apply: {tags: [always]}
  when: "'hccn' in _ascend_plan.steps and 'verify' not in _ascend_plan.steps and not ansible_check_mode"
  tags: [hccn]
- name: Layer prune
  ansible.builtin.include_role:
    name: npuops.ascend.prune
    tasks_from: apply
    apply: {tags: [always]}
  when: "'prune' in _ascend_plan.steps"
  tags: [prune]
