---
- name: Claim the node again
  npuops.ascend.claim:
    claimant: "{{ _ascend_plan.run }}"
    seen: "{{ _ascend_node.claim | default(omit, true) }}"
  become: "{{ _ascend_plan.become }}"

- name: Install what is safe beside a job
  ansible.builtin.import_role:
    name: npuops.ascend.common
    tasks_from: layers

- name: Note the drain on the node, in case this run dies
  npuops.ascend.drain_note:
    run: "{{ _ascend_plan.run }}"
    stack_path: "{{ _ascend_plan.stack.path }}"
    drained: true
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.rollout.hooked

- name: Drain the node
  npuops.ascend.scheduler_hook:
    verb: drain
  delegate_to: "{{ ascend_rollout_hook_host }}"
  timeout: 600

- name: Start the clock
  ansible.builtin.set_fact:
    _ascend_deadline: "{{ now().timestamp() + ascend_rollout_wait | int }}"

- name: Wait for the scheduler's jobs
  npuops.ascend.scheduler_hook:
    verb: idle
    deadline: "{{ _ascend_deadline }}"
  delegate_to: "{{ ascend_rollout_hook_host }}"
  timeout: "{{ ascend_rollout_wait | int + 600 }}"
  register: _ascend_jobs

- name: Wait for the chips
  npuops.ascend.await_idle:
    timeout: "{{ [_ascend_deadline | float - now().timestamp(), 0] | max | int }}"
    agents: "{{ _ascend_plan.run.agents }}"
    for_driver: "{{ _ascend_plan.rollout.installs_driver }}"
    environment: "{{ _ascend_plan.rollout.environment | default(omit, true) }}"
  become: "{{ _ascend_plan.become }}"
  register: _ascend_chips_free
  when: _ascend_jobs.idle

- name: Note whether the node is free
  ansible.builtin.set_fact:
    _ascend_idle: "{{ _ascend_jobs.idle and _ascend_chips_free.idle }}"
    _ascend_turn: "{{ _ascend_plan.rollout }}"
