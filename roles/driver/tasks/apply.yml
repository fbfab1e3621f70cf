---
- name: Install the driver and the firmware
  ansible.builtin.include_tasks: install.yml
  when: _ascend_plan.steps.driver.install

- name: Let the users reach the chips
  ansible.builtin.user:
    name: "{{ item }}"
    groups: "{{ _ascend_plan.steps.driver.group }}"
    append: true
    create_home: false
  become: "{{ _ascend_plan.become_root }}"
  loop: "{{ _ascend_plan.steps.driver.users }}"
  # A dry run has not created the group.
  when: not (ansible_check_mode and _ascend_plan.steps.driver.install)
  notify: verify softmax

- name: Hold or release the kernel
  ansible.builtin.include_role:
    name: npuops.ascend.common
    tasks_from: own_files
  vars:
    _ascend_files: "{{ _ascend_plan.steps.driver.files }}"
  when: _ascend_plan.steps.driver.files | length > 0

- name: Reboot if it is due
  ansible.builtin.include_tasks: reboot.yml
  when: _ascend_plan.steps.driver.reboot

- name: Flash the firmware that had to wait for the chips, and reboot again
  ansible.builtin.include_tasks: "{{ _ascend_part }}.yml"
  loop: [install, reboot]
  loop_control:
    loop_var: _ascend_part
  when: _ascend_plan.steps.driver.install and _ascend_plan.steps.driver.reboot and _ascend_hdk.firmware_waits

- name: Start the agents that are still stopped, and drop a firmware install that is not wanted
  npuops.ascend.hdk:
    run: "{{ _ascend_plan.run }}"
    stack: "{{ _ascend_plan.stack }}"
    step: "{{ _ascend_plan.steps.driver }}"
    phase: settle
  become: "{{ _ascend_plan.become_root }}"
  when: _ascend_plan.steps.driver.settle or _ascend_plan.steps.driver.reboot
