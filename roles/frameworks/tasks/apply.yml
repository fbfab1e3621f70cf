---
- name: Install the Python packages
  npuops.ascend.python_packages:
    run: "{{ _ascend_plan.run }}"
    stack_path: "{{ _ascend_plan.stack.path }}"
    environment: "{{ _ascend_plan.stack.environment }}"
    base_python: "{{ _ascend_plan.steps.frameworks.base_python | default(omit, true) }}"
    requirements: "{{ _ascend_plan.steps.frameworks.requirements }}"
    repairs: "{{ _ascend_plan.steps.frameworks.repairs }}"
    switch_python: "{{ _ascend_plan.steps.frameworks.switch_python }}"
    wheels: "{{ _ascend_plan.steps.frameworks.wheels }}"
    wheelhouse: "{{ _ascend_plan.steps.frameworks.wheelhouse | default(omit) }}"
    only_fetch: "{{ _ascend_plan.steps.frameworks.only_fetch | default(false) }}"
    pip_options: "{{ ascend_pip_options }}"
    in_use: "{{ _ascend_plan.stack.in_use }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.steps.frameworks.install
  notify: verify softmax

- name: Bring te and topi in step with CANN
  npuops.ascend.te_sync:
    run: "{{ _ascend_plan.run }}"
    stack_path: "{{ _ascend_plan.stack.path }}"
    environment: "{{ _ascend_plan.stack.environment }}"
    repairs: "{{ _ascend_plan.steps.frameworks.te_damaged }}"
    cann_home: "{{ _ascend_plan.stack.cann_home }}"
    in_use: "{{ _ascend_plan.stack.in_use }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.steps.frameworks.te
  notify: verify softmax
