---
- name: Set our block in a file that is not ours
  ansible.builtin.blockinfile:
    path: "{{ _ascend_file.path }}"
    block: "{{ _ascend_file.content }}"
    marker: "# {mark} npuops.ascend"
    state: "{{ 'present' if _ascend_file.wanted else 'absent' }}"
    insertafter: "{{ _ascend_file.after | default(omit, true) }}"
    create: true
    mode: "u+rw"
  become: "{{ _ascend_plan.become_root }}"
  when: _ascend_file.block

- name: Write a file of our own
  when: not _ascend_file.block and _ascend_file.wanted
  become: "{{ _ascend_plan.become_root }}"
  block:
    - name: Create its folder
      ansible.builtin.file:
        path: "{{ _ascend_file.path | dirname }}"
        state: directory
        mode: u+rwx,go+rx

    - name: Write the file
      ansible.builtin.copy:
        content: "{{ _ascend_file.content | string }}"
        dest: "{{ _ascend_file.path }}"
        mode: "0644"

- name: Remove a file of our own
  ansible.builtin.file:
    path: "{{ _ascend_file.path }}"
    state: absent
  become: "{{ _ascend_plan.become_root }}"
  when: not _ascend_file.block and not _ascend_file.wanted
