---
# A sudo user. If sudo asks for a password, add --ask-become-pass to the command.
ansible_user: ops
# With these two, a node that needs nothing costs two SSH executions.
ansible_pipelining: true
ansible_python_interpreter: /usr/bin/python3

# Unattended installs accept Huawei's licence on your behalf. None runs until this is true.
ascend_accept_eula: false
# New firmware works only after a reboot. If false, nodes end as reboot_pending: reboot them, and run again.
ascend_allow_reboot: false
# Digests that nobody publishes are recorded here when first seen. Commit it with the inventory.
# The dot keeps Ansible from reading it as an inventory.
ascend_lock_file: "{{ inventory_dir }}/.ascend.lock.json"

# ascend_device_users: [trainer]
# ascend_artifact_source: https://mirror.example.com/ascend
# ascend_pip_options: {index-url: "https://mirror.example.com/simple"}
