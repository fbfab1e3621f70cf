---
- name: Provide the environments' own Pythons
  npuops.ascend.own_python:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ item }}"
  become: "{{ _ascend_plan.become }}"
  loop: "{{ _ascend_plan.steps.environments.pythons }}"

- name: Lock, build and check the named environments
  npuops.ascend.environments:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    steps: "{{ _ascend_plan.steps.environments.each }}"
    query: "{{ _ascend_survey.query }}"
    pip_options: "{{ ascend_pip_options }}"
    judge: "{{ _ascend_plan.verify }}"
  become: "{{ _ascend_plan.become }}"
  register: _ascend_softmax
