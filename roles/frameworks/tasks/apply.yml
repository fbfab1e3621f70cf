---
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
