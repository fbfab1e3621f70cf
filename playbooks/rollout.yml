---
- name: Plan every node and stage its files, while all are in service
  hosts: "{{ ascend_hosts | default('all') }}"
  gather_facts: false
  vars:
    _ascend_reported: rollout
  tasks:
    - name: Plan, confirm, stage and schedule
      ansible.builtin.import_role:
        name: npuops.ascend.rollout
        tasks_from: schedule
      tags: [always]

- name: Upgrade the canaries, and then each batch
  hosts: "{{ hostvars.localhost._ascend_schedule.hosts | default('!all', true) }}"
  serial:
    - "{{ hostvars.localhost._ascend_schedule.serial[0] | default(1) }}"
    - "{{ hostvars.localhost._ascend_schedule.serial[1] | default(1) }}"
  gather_facts: false
  vars:
    _ascend_reported: continued
  tasks:
    - name: Take one batch through its changes
      ansible.builtin.import_role:
        name: npuops.ascend.rollout
        tasks_from: batch
      tags: [always]

- name: Give the run its exit code
  hosts: "{{ hostvars.localhost._ascend_schedule.hosts | default('!all', true) }}"
  gather_facts: false
  vars:
    _ascend_reported: exit_code
  tasks:
    - name: Leave no outcome for a playbook that follows
      ansible.builtin.set_fact:
        _ascend_failed: "{{ _ascend_outcome | default('') == 'failed' }}"
        _ascend_outcome: ""
      tags: [always]

    - name: Fail the hosts that failed in their batch
      ansible.builtin.fail:
        msg: This node failed in its batch. The report below gives the cause and its fix.
      when: _ascend_failed
      tags: [always]
