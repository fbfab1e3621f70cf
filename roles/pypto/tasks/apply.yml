---
- name: Install PyPTO
  npuops.ascend.python_packages:
    run: "{{ _ascend_plan.run }}"
    stack_path: "{{ _ascend_plan.stack.path }}"
    environment: "{{ _ascend_plan.stack.environment }}"
    requirements: "{{ _ascend_plan.steps.pypto.requirements }}"
    repairs: "{{ _ascend_plan.steps.pypto.repairs }}"
    wheels: "{{ _ascend_plan.steps.pypto.wheels }}"
    wheelhouse: "{{ _ascend_plan.steps.pypto.wheelhouse | default(omit) }}"
    only_fetch: "{{ _ascend_plan.steps.pypto.only_fetch | default(false) }}"
    pip_options: "{{ ascend_pip_options }}"
    in_use: "{{ _ascend_plan.stack.in_use }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.steps.pypto.install
  notify: verify softmax

- name: Build PyPTO from source
  ansible.builtin.include_tasks: build.yml
  vars:
    _ascend_build: "{{ _ascend_plan.steps.pypto.build }}"
  when: _ascend_plan.steps.pypto.build is mapping
