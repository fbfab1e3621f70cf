---
- name: Bring the stack's own environment to its lock
  ansible.builtin.include_role:
    name: npuops.ascend.common
    tasks_from: environment
  vars:
    _ascend_environment: "{{ _ascend_plan.steps.pypto.environment }}"
  when: _ascend_plan.steps.pypto.environment is mapping

- name: Install PyPTO
  npuops.ascend.python_packages:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.pypto }}"
    pip_options: "{{ ascend_pip_options }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.steps.pypto.install
  notify: verify softmax

- name: Build PyPTO from source
  ansible.builtin.include_tasks: build.yml
  when: _ascend_plan.steps.pypto.build is mapping

- name: Switch to a new build now, since the next role may have other pins
  ansible.builtin.meta: flush_handlers
  when: _ascend_plan.verify.trial is mapping and _ascend_plan.steps | length == 1 and _ascend_plan.rollout is none
