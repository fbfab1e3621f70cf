---
- name: Bring the stack's own environment to its lock
  ansible.builtin.include_role:
    name: npuops.ascend.common
    tasks_from: environment
  vars:
    _ascend_environment: "{{ _ascend_plan.steps.frameworks.environment }}"
  when: _ascend_plan.steps.frameworks.environment is mapping

- name: Install the Python packages
  npuops.ascend.python_packages:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.frameworks }}"
    pip_options: "{{ ascend_pip_options }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.steps.frameworks.install
  notify: verify softmax

- name: Bring te and topi in step with CANN
  npuops.ascend.te_sync:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.frameworks }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.steps.frameworks.te
  notify: verify softmax

- name: Switch to a new build now, since the next role may have other pins
  ansible.builtin.meta: flush_handlers
  when: _ascend_plan.verify.trial is mapping and _ascend_plan.steps | length == 1 and _ascend_plan.rollout is none
