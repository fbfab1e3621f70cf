---
- name: Reboot if it is due and safe
  npuops.ascend.reboot_when_idle:
    run: "{{ _ascend_plan.run }}"
    stack_path: "{{ _ascend_plan.stack.path }}"
  become: "{{ _ascend_plan.become_root }}"
  register: _ascend_reboot
  notify: verify softmax

# Chips start minutes after SSH does. If they never do, the verification says so.
- name: Wait for the chips
  npuops.ascend.npu_facts:
  become: "{{ _ascend_plan.become_root }}"
  register: _ascend_chips
  until: >-
    _ascend_chips.attempts | default(0) >= 30 or
    _ascend_chips.ansible_facts.ansible_npu.chips | length >=
    (_ascend_chips.ansible_facts.ansible_npu.pci_devices | sum(attribute='chips') or _ascend_node.chip_count)
  retries: 31
  delay: 10
  when: _ascend_reboot.rebooted and not ansible_check_mode
