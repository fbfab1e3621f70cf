---
requires_ansible: ">=2.16.0"
plugin_routing:
  # These outlive a dropped connection.
  modules:
    await_idle:
      action_plugin: npuops.ascend.detached
    cann_packages:
      action_plugin: npuops.ascend.detached
    container_runtime:
      action_plugin: npuops.ascend.detached
    hdk:
      action_plugin: npuops.ascend.detached
    image_check:
      action_plugin: npuops.ascend.detached
    mpich:
      action_plugin: npuops.ascend.detached
    own_python:
      action_plugin: npuops.ascend.detached
    pto_isa_headers:
      action_plugin: npuops.ascend.detached
    pypto_build:
      action_plugin: npuops.ascend.detached
    python_packages:
      action_plugin: npuops.ascend.detached
    softmax:
      action_plugin: npuops.ascend.detached
    te_sync:
      action_plugin: npuops.ascend.detached
