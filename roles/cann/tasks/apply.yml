---
- name: Install the toolkit, the operators and NNAL
  npuops.ascend.cann_packages:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.cann }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.steps.cann.packages | length > 0
  notify: verify softmax

- name: Make this CANN the active one
  npuops.ascend.activate:
    run: "{{ _ascend_plan.run }}"
    links: "{{ _ascend_plan.steps.cann.links }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.steps.cann.links | length > 0
  notify: verify softmax
