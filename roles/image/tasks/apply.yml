---
- name: Compute a softmax in the image
  npuops.ascend.image_check:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.image }}"
    query: "{{ _ascend_survey.query }}"
  become: "{{ _ascend_plan.become }}"
