---
- name: Remove the old releases
  npuops.ascend.remove:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.prune }}"
    query: "{{ _ascend_survey.query }}"
    pruning: true
  become: "{{ _ascend_plan.become }}"
