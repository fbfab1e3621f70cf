---
- name: Plan the drained node again
  ansible.builtin.import_role:
    name: npuops.ascend.common
    tasks_from: plan
  vars:
    _ascend_purpose: drained

- name: Stage what has come to be needed since
  ansible.builtin.import_role:
    name: npuops.ascend.common
    tasks_from: stage

- name: Apply the layers
  ansible.builtin.import_role:
    name: npuops.ascend.common
    tasks_from: layers

- name: Verify, if the run's tags left that layer out
  ansible.builtin.meta: flush_handlers
