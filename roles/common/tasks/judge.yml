---
- name: Judge the node as it now is, once any links are up
  npuops.ascend.softmax:
    run: "{{ _ascend_plan.run }}"
    query: "{{ _ascend_survey.query }}"
    mode: "{{ _ascend_plan.verify.mode }}"
    checks: "{{ _ascend_plan.verify.checks }}"
    compute: false
  become: "{{ _ascend_plan.become }}"
  register: _ascend_softmax
