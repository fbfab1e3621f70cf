---
- name: Read and plan
  ansible.builtin.import_tasks: plan.yml

- name: Confirm the changes # noqa: run-once[task]
  npuops.ascend.confirm:
  run_once: true
