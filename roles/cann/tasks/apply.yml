---
- name: Install the toolkit, the operators and NNAL
  npuops.ascend.cann_packages:
    run: "{{ _ascend_plan.run }}"
    stack_path: "{{ _ascend_plan.stack.path }}"
    packages: "{{ _ascend_plan.steps.cann.packages }}"
    damaged: "{{ _ascend_plan.steps.cann.damaged }}"
    version: "{{ _ascend_plan.stack.release }}"
    prefix: "{{ _ascend_plan.steps.cann.prefix }}"
    chip: "{{ _ascend_plan.steps.cann.chip }}"
    user: "{{ _ascend_plan.steps.cann.user }}"
    for_all: "{{ _ascend_plan.steps.cann.for_all }}"
    python: "{{ _ascend_plan.steps.cann.python }}"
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
