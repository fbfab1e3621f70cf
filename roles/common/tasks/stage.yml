---
- name: Claim the node
  npuops.ascend.claim:
    claimant: "{{ _ascend_plan.run }}"
    seen: "{{ _ascend_node.claim | default(omit, true) }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.steps | length > 0 or _ascend_plan.artifacts | length > 0

- name: Withdraw a verdict that is about to end
  ansible.builtin.import_tasks: withdraw.yml

- name: Pass the files from node to node
  ansible.builtin.include_tasks:
    file: fan_out.yml
    apply: {tags: [always]}
  when: ascend_artifact_fanout | bool and _ascend_plan.artifacts | length > 0 and not ansible_check_mode

- name: Stage the files
  npuops.ascend.stage:
    stack_path: "{{ _ascend_plan.stack.path }}"
    artifacts: "{{ _ascend_plan.artifacts }}"
    run: "{{ _ascend_plan.run }}"
    cached: "{{ _ascend_node.cached }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.artifacts | length > 0
