---
- name: Install PyPTO
  npuops.ascend.python_packages:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.pypto }}"
    pip_options: "{{ ascend_pip_options }}"
  become: "{{ _ascend_plan.become }}"
  when: _ascend_plan.steps.pypto.install
  notify: verify softmax

- name: Build PyPTO from source
  ansible.builtin.include_tasks: build.yml
  when: _ascend_plan.steps.pypto.build is mapping
