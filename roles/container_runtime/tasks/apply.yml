---
- name: Install Huawei's runtime
  npuops.ascend.container_runtime:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.container_runtime }}"
  become: "{{ _ascend_plan.become }}"
