---
- name: Stage and apply the layers
  ansible.builtin.include_tasks: change.yml
  when: _ascend_plan.steps | length > 0 or _ascend_plan.artifacts | length > 0
  tags: [always]

# Last, so that a failed ping leaves no stack half installed.
- name: Check the NPU network
  ansible.builtin.include_tasks:
    file: network.yml
    apply: {tags: [always]}
  when: _ascend_plan.hccn | default(false)
  tags: [hccn]
