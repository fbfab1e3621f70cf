---
- name: Provide Python
  npuops.ascend.own_python:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.python }}"
  become: "{{ _ascend_plan.become }}"
  notify: verify softmax
