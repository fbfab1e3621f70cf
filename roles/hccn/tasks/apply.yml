---
- name: Set the chips' network
  npuops.ascend.hccn:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.hccn }}"
  become: "{{ _ascend_plan.become_root }}"
  register: _ascend_hccn
