---
spares:
  vars:
    ascend_python_version: "3.11"
    ascend_glibc_version: "2.36"
    ascend_catalog:
      python:
        builds:
          "3.11.99":
            url: https://builds.test
            files: {cpython-3.11.99-x86_64.tar.gz: null, cpython-3.11.99-aarch64.tar.gz: null}
  children:
    # Never started. The lab has no aarch64 torch; the other wheels are real, from the controller's index.
    arm_a3:
      vars:
        ascend_chip: a3
        ascend_arch: aarch64
        ascend_hccn_tls: false
        ascend_cann_version: "8.5.0"
        ascend_torch_version: none
      hosts:
        spare_a3:
    x86_a2:
      vars:
        ascend_chip: a2
        ascend_arch: x86_64
        # Also a path that the node does not have, which the bundle must override there.
        ascend_pip_options: {no-index: true, find-links: "file://{{ (lab_state ~ '/share/wheelhouse') | urlencode }}"}
      hosts:
        spare_a2:
    # The same machine under another name, with a pin that the bundle is not made for.
    latecomers:
      hosts:
        latecomer:
          lab_host: 4
          ascend_cann_version: "9.1.0"
