7.0.0 bare:
  become: true
  become_root: true
  findings: [error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'Python 3.10.22: absent -> /opt/ascend-stack/python-3.10.22', 'CANN toolkit: absent -> 7.0.0', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.10-glibc2.36-8fca6fbd.txt,
        which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.1.0',
      'torch_npu: absent -> 2.1.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent ->
        ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py:
        absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 7.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [cpython-3.10.22+20261009-aarch64-unknown-linux-gnu-install_only_stripped.tar.gz, Ascend-cann-toolkit_7.0.0_linux-aarch64.run (address inferred), Atlas-A3-cann-kernels_7.0.0_linux.run (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 7.0.0, python: 3.10.22, torch: 2.1.0, torch_npu: 2.1.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/7.0.0/builds/1/venv, path: /opt/ascend-stack, release: 7.0.0, user: ops}
7.0.RC1 bare:
  become: true
  become_root: true
  findings: [error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'Python 3.10.22: absent -> /opt/ascend-stack/python-3.10.22', 'CANN toolkit: absent -> 7.0.RC1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.10-glibc2.36-60d54dc2.txt,
        which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.1.0',
      'torch_npu: absent -> 2.1.0rc1', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent
        -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py:
        absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 7.0.RC1', 'softmax: unverified -> checked on the NPU']
    fetches: [cpython-3.10.22+20261009-aarch64-unknown-linux-gnu-install_only_stripped.tar.gz, Ascend-cann-toolkit_7.0.RC1_linux-aarch64.run (address inferred), Atlas-A3-cann-kernels_7.0.RC1_linux.run (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 7.0.RC1, python: 3.10.22, torch: 2.1.0, torch_npu: 2.1.0rc1}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/7.0.RC1/builds/1/venv, path: /opt/ascend-stack, release: 7.0.RC1, user: ops}
8.0.0 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_24.1.0_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2024.1.0/Atlas-A3-hdk-npu-driver_24.1.0_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_24.1.0_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_7.5.0.3.220.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2024.1.0/Atlas-A3-hdk-npu-firmware_7.5.0.3.220.run', zip_name: Atlas-A3-hdk-npu_24.1.0_linux-aarch64.zip}
  - {inferred: true, name: Ascend-cann-toolkit_8.0.0_linux-aarch64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.0/Ascend-cann-toolkit_8.0.0_linux-aarch64.run', zip_name: Ascend-cann-toolkit_8.0.0_linux-aarch64.zip,
    zip_sha256: 8926b10cc4a5c5bd9764ee245fdc809fa6b7237c6e92c8a4f02fb5b7f6f0a001}
  - {inferred: true, name: Atlas-A3-cann-kernels_8.0.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.0/Atlas-A3-cann-kernels_8.0.0_linux-aarch64.run', zip_name: Atlas-A3-cann-kernels_8.0.0_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 24.1.0', 'firmware: absent -> 7.5.0.3.220', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.0.0', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-956e4179.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.4.0', 'torch_npu: absent -> 2.4.0.post2', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_24.1.0_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_7.5.0.3.220.run (address inferred), Ascend-cann-toolkit_8.0.0_linux-aarch64.run (address inferred), Atlas-A3-cann-kernels_8.0.0_linux-aarch64.run
        (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.0.0, driver: 24.1.0, firmware: 7.5.0.3.220, python: 3.11.2, torch: 2.4.0, torch_npu: 2.4.0.post2}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.0/builds/1/venv, path: /opt/ascend-stack, release: 8.0.0, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Atlas-A3-cann-kernels_8.0.0_linux-aarch64.run, toolkit: Ascend-cann-toolkit_8.0.0_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_24.1.0_linux-aarch64.run, version: 24.1.0}
      firmware: {file: Atlas-A3-hdk-npu-firmware_7.5.0.3.220.run, version: 7.5.0.3.220}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 20af5a1d0d4f, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/set_env.sh}
      - {content: 8d292c5ecd8a, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/env_setup.sh}
      - {content: 31719d43325a, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.0.0/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.0.0/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.0.0/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.0.0/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.0.0/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.0.0}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.4.0, torch_npu==2.4.0.post2, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.4.0, torch_npu==2.4.0.post2, tornado]
        lock: default-aarch64-python3.11-glibc2.36-956e4179.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.0.0 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.0.0, chip: a3, chip_count: 2, driver: 24.1.0, firmware: 7.5.0.3.220, pto_isa: cann, python: 3.11.2, torch: 2.4.0, torch_npu: 2.4.0.post2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.0/venv, in_use: true, path: /opt/ascend-stack, release: 8.0.0, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.0.RC1 bare:
  become: true
  become_root: true
  findings: [error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'Python 3.10.22: absent -> /opt/ascend-stack/python-3.10.22', 'CANN toolkit: absent -> 8.0.RC1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.10-glibc2.36-7e671d0d.txt,
        which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.2.0',
      'torch_npu: absent -> 2.2.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent ->
        ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py:
        absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.0.RC1', 'softmax: unverified -> checked on the NPU']
    fetches: [cpython-3.10.22+20261009-aarch64-unknown-linux-gnu-install_only_stripped.tar.gz, Ascend-cann-toolkit_8.0.RC1_linux-aarch64.run (address inferred), Atlas-A3-cann-kernels_8.0.RC1_linux.run (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.0.RC1, python: 3.10.22, torch: 2.2.0, torch_npu: 2.2.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.RC1/builds/1/venv, path: /opt/ascend-stack, release: 8.0.RC1, user: ops}
8.0.RC2 bare:
  become: true
  become_root: true
  findings: [error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'Python 3.10.22: absent -> /opt/ascend-stack/python-3.10.22', 'CANN toolkit: absent -> 8.0.RC2', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.10-glibc2.36-e6ef69a4.txt,
        which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.3.1',
      'torch_npu: absent -> 2.3.1', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent ->
        ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py:
        absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.0.RC2', 'softmax: unverified -> checked on the NPU']
    fetches: [cpython-3.10.22+20261009-aarch64-unknown-linux-gnu-install_only_stripped.tar.gz, Ascend-cann-toolkit_8.0.RC2_linux-aarch64.run (address inferred), Atlas-A3-cann-kernels_8.0.RC2_linux.run (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.0.RC2, python: 3.10.22, torch: 2.3.1, torch_npu: 2.3.1}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.RC2/builds/1/venv, path: /opt/ascend-stack, release: 8.0.RC2, user: ops}
8.0.RC3 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_24.1.rc3_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2024.1.RC3/Atlas-A3-hdk-npu-driver_24.1.rc3_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_24.1.rc3_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_7.5.0.1.129.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2024.1.RC3/Atlas-A3-hdk-npu-firmware_7.5.0.1.129.run', zip_name: Atlas-A3-hdk-npu_24.1.rc3_linux-aarch64.zip}
  - {inferred: true, name: Ascend-cann-toolkit_8.0.RC3_linux-aarch64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.RC3/Ascend-cann-toolkit_8.0.RC3_linux-aarch64.run', zip_name: Ascend-cann-toolkit_8.0.RC3_linux-aarch64.zip,
    zip_sha256: 872691b3734908536a7526fa14ff2b90bed81d38c38e9e6124ae447da6029471}
  - {inferred: true, name: Atlas-A3-cann-kernels_8.0.RC3_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.0.RC3/Atlas-A3-cann-kernels_8.0.RC3_linux-aarch64.run', zip_name: Atlas-A3-cann-kernels_8.0.RC3_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 24.1.rc3', 'firmware: absent -> 7.5.0.1.129', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.0.RC3', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-ae42e6a2.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.4.0', 'torch_npu: absent -> 2.4.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.0.RC3', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_24.1.rc3_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_7.5.0.1.129.run (address inferred), Ascend-cann-toolkit_8.0.RC3_linux-aarch64.run (address inferred), Atlas-A3-cann-kernels_8.0.RC3_linux-aarch64.run
        (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.0.RC3, driver: 24.1.rc3, firmware: 7.5.0.1.129, python: 3.11.2, torch: 2.4.0, torch_npu: 2.4.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.RC3/builds/1/venv, path: /opt/ascend-stack, release: 8.0.RC3, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Atlas-A3-cann-kernels_8.0.RC3_linux-aarch64.run, toolkit: Ascend-cann-toolkit_8.0.RC3_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_24.1.rc3_linux-aarch64.run, version: 24.1.rc3}
      firmware: {file: Atlas-A3-hdk-npu-firmware_7.5.0.1.129.run, version: 7.5.0.1.129}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 7f89190694b9, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/set_env.sh}
      - {content: 7bc76ae0b7df, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/env_setup.sh}
      - {content: c25975d8c913, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.0.RC3/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.0.RC3/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.0.RC3/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.0.RC3/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.0.RC3/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.0.RC3}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.4.0, torch_npu==2.4.0, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.4.0, torch_npu==2.4.0, tornado]
        lock: default-aarch64-python3.11-glibc2.36-ae42e6a2.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.0.RC3 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.0.RC3, chip: a3, chip_count: 2, driver: 24.1.rc3, firmware: 7.5.0.1.129, pto_isa: cann, python: 3.11.2, torch: 2.4.0, torch_npu: 2.4.0}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.0.RC3/venv, in_use: true, path: /opt/ascend-stack, release: 8.0.RC3, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.1.RC1 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_25.0.rc1.1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.0.RC1.1/Atlas-A3-hdk-npu-driver_25.0.rc1.1_linux-aarch64.run',
    zip_name: Atlas-A3-hdk-npu_25.0.rc1.1_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_7.7.0.1.231.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.0.RC1.1/Atlas-A3-hdk-npu-firmware_7.7.0.1.231.run', zip_name: Atlas-A3-hdk-npu_25.0.rc1.1_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_8.1.RC1_linux-aarch64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Ascend-cann-toolkit_8.1.RC1_linux-aarch64.run', zip_name: Ascend-cann-toolkit_8.1.RC1_linux-aarch64.zip,
    zip_sha256: 63813319aaacf446cc6971434acf77af581fb0ce69186ecb85ca0cce6b35ec15}
  - {name: Atlas-A3-cann-kernels_8.1.RC1_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.1.RC1/Atlas-A3-cann-kernels_8.1.RC1_linux-aarch64.run', zip_name: Atlas-A3-cann-kernels_8.1.RC1_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.0.rc1.1', 'firmware: absent -> 7.7.0.1.231', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.1.RC1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-24459e75.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.5.1', 'torch_npu: absent -> 2.5.1', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.1.RC1', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_25.0.rc1.1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_7.7.0.1.231.run (address inferred), Ascend-cann-toolkit_8.1.RC1_linux-aarch64.run, Atlas-A3-cann-kernels_8.1.RC1_linux-aarch64.run,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.1.RC1, driver: 25.0.rc1.1, firmware: 7.7.0.1.231, python: 3.11.2, torch: 2.5.1, torch_npu: 2.5.1}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.1.RC1/builds/1/venv, path: /opt/ascend-stack, release: 8.1.RC1, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Atlas-A3-cann-kernels_8.1.RC1_linux-aarch64.run, toolkit: Ascend-cann-toolkit_8.1.RC1_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_25.0.rc1.1_linux-aarch64.run, version: 25.0.rc1.1}
      firmware: {file: Atlas-A3-hdk-npu-firmware_7.7.0.1.231.run, version: 7.7.0.1.231}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: ac46dbefc873, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/set_env.sh}
      - {content: 71b4fccd7153, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/env_setup.sh}
      - {content: 72ece8cfd2ba, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.1.RC1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.1.RC1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.1.RC1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.1.RC1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.1.RC1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.1.RC1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.5.1, torch_npu==2.5.1, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.5.1, torch_npu==2.5.1, tornado]
        lock: default-aarch64-python3.11-glibc2.36-24459e75.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.1.RC1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.1.RC1, chip: a3, chip_count: 2, driver: 25.0.rc1.1, firmware: 7.7.0.1.231, pto_isa: cann, python: 3.11.2, torch: 2.5.1, torch_npu: 2.5.1}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.1.RC1/venv, in_use: true, path: /opt/ascend-stack, release: 8.1.RC1, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.1.RC1.alpha001 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.1.RC1.alpha001', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.1.RC1.alpha001']
    fetches: [Ascend-cann-toolkit_8.1.RC1.alpha001_linux-aarch64.run, Atlas-A3-cann-kernels_8.1.RC1.alpha001_linux-aarch64.run (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.1.RC1.alpha001, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.1.RC1.alpha001/builds/1/venv, path: /opt/ascend-stack, release: 8.1.RC1.alpha001, user: ops}
8.1.RC1.alpha002 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.1.RC1.alpha002', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.1.RC1.alpha002']
    fetches: [Ascend-cann-toolkit_8.1.RC1.alpha002_linux-aarch64.run, Atlas-A3-cann-kernels_8.1.RC1.alpha002_linux-aarch64.run (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.1.RC1.alpha002, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.1.RC1.alpha002/builds/1/venv, path: /opt/ascend-stack, release: 8.1.RC1.alpha002, user: ops}
8.2.RC1 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_25.2.0_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.2.0/Atlas-A3-hdk-npu-driver_25.2.0_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_25.2.0_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_7.7.0.6.236.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.2.0/Atlas-A3-hdk-npu-firmware_7.7.0.6.236.run', zip_name: Atlas-A3-hdk-npu_25.2.0_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_8.2.RC1_linux-aarch64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Ascend-cann-toolkit_8.2.RC1_linux-aarch64.run', zip_name: Ascend-cann-toolkit_8.2.RC1_linux-aarch64.zip,
    zip_sha256: 5b06ca17f73c0a10978ba4d63c23e9dcf3a4b5ee902b7f842a69c250ef6ed045}
  - {name: Atlas-A3-cann-kernels_8.2.RC1_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.2.RC1/Atlas-A3-cann-kernels_8.2.RC1_linux-aarch64.run', zip_name: Atlas-A3-cann-kernels_8.2.RC1_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.2.0', 'firmware: absent -> 7.7.0.6.236', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.2.RC1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-24bc84bf.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.6.0', 'torch_npu: absent -> 2.6.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.2.RC1', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_25.2.0_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_7.7.0.6.236.run (address inferred), Ascend-cann-toolkit_8.2.RC1_linux-aarch64.run, Atlas-A3-cann-kernels_8.2.RC1_linux-aarch64.run, json-3.11.3.tar.gz,
      libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.2.RC1, driver: 25.2.0, firmware: 7.7.0.6.236, python: 3.11.2, torch: 2.6.0, torch_npu: 2.6.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC1/builds/1/venv, path: /opt/ascend-stack, release: 8.2.RC1, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Atlas-A3-cann-kernels_8.2.RC1_linux-aarch64.run, toolkit: Ascend-cann-toolkit_8.2.RC1_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_25.2.0_linux-aarch64.run, version: 25.2.0}
      firmware: {file: Atlas-A3-hdk-npu-firmware_7.7.0.6.236.run, version: 7.7.0.6.236}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 5419f4f44cd0, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/set_env.sh}
      - {content: 03b09f86d496, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/env_setup.sh}
      - {content: 4b3b901907c8, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.2.RC1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.2.RC1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.2.RC1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.2.RC1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.2.RC1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.2.RC1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.6.0, torch_npu==2.6.0, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.6.0, torch_npu==2.6.0, tornado]
        lock: default-aarch64-python3.11-glibc2.36-24bc84bf.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.2.RC1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.2.RC1, chip: a3, chip_count: 2, driver: 25.2.0, firmware: 7.7.0.6.236, pto_isa: cann, python: 3.11.2, torch: 2.6.0, torch_npu: 2.6.0}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC1/venv, in_use: true, path: /opt/ascend-stack, release: 8.2.RC1, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.2.RC1.alpha001 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.2.RC1.alpha001', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.2.RC1.alpha001']
    fetches: [Ascend-cann-toolkit_8.2.RC1.alpha001_linux-aarch64.run, Atlas-A3-cann-kernels_8.2.RC1.alpha001_linux-aarch64.run (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.2.RC1.alpha001, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC1.alpha001/builds/1/venv, path: /opt/ascend-stack, release: 8.2.RC1.alpha001, user: ops}
8.2.RC1.alpha002 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.2.RC1.alpha002', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.2.RC1.alpha002']
    fetches: [Ascend-cann-toolkit_8.2.RC1.alpha002_linux-aarch64.run, Atlas-A3-cann-kernels_8.2.RC1.alpha002_linux-aarch64.run (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.2.RC1.alpha002, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC1.alpha002/builds/1/venv, path: /opt/ascend-stack, release: 8.2.RC1.alpha002, user: ops}
8.2.RC1.alpha003 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.2.RC1.alpha003', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.2.RC1.alpha003']
    fetches: [Ascend-cann-toolkit_8.2.RC1.alpha003_linux-aarch64.run, Atlas-A3-cann-kernels_8.2.RC1.alpha003_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.2.RC1.alpha003, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC1.alpha003/builds/1/venv, path: /opt/ascend-stack, release: 8.2.RC1.alpha003, user: ops}
8.2.RC2 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.2.RC2', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet to be resolved',
      'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they then differ',
      'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health:
        absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent ->
        ours', 'active stack: absent -> 8.2.RC2']
    fetches: [Ascend-cann-toolkit_8.2.RC2_linux-aarch64.run, Atlas-A3-cann-kernels_8.2.RC2_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.2.RC2, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.2.RC2/builds/1/venv, path: /opt/ascend-stack, release: 8.2.RC2, user: ops}
8.3.RC1 bare:
  artifacts:
  - {name: Atlas-A3-hdk-npu-driver_25.3.rc1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.3.RC1/Atlas-A3-hdk-npu-driver_25.3.rc1_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_25.3.rc1_linux-aarch64.zip}
  - {name: Atlas-A3-hdk-npu-firmware_7.8.0.2.212.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.3.RC1/Atlas-A3-hdk-npu-firmware_7.8.0.2.212.run', zip_name: Atlas-A3-hdk-npu_25.3.rc1_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_8.3.RC1_linux-aarch64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Ascend-cann-toolkit_8.3.RC1_linux-aarch64.run', zip_name: Ascend-cann-toolkit_8.3.RC1_linux-aarch64.zip,
    zip_sha256: 659adc6cea68c6ed60783c3b7af54b4221b113151c476f4f190796e9764d8c19}
  - {name: Atlas-A3-cann-kernels_8.3.RC1_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.3.RC1/Atlas-A3-cann-kernels_8.3.RC1_linux-aarch64.run', zip_name: Atlas-A3-cann-kernels_8.3.RC1_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.3.rc1', 'firmware: absent -> 7.8.0.2.212', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.3.RC1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-940c5579.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.3.RC1', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_25.3.rc1_linux-aarch64.run, Atlas-A3-hdk-npu-firmware_7.8.0.2.212.run, Ascend-cann-toolkit_8.3.RC1_linux-aarch64.run, Atlas-A3-cann-kernels_8.3.RC1_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.3.RC1, driver: 25.3.rc1, firmware: 7.8.0.2.212, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC1/builds/1/venv, path: /opt/ascend-stack, release: 8.3.RC1, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Atlas-A3-cann-kernels_8.3.RC1_linux-aarch64.run, toolkit: Ascend-cann-toolkit_8.3.RC1_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_25.3.rc1_linux-aarch64.run, version: 25.3.rc1}
      firmware: {file: Atlas-A3-hdk-npu-firmware_7.8.0.2.212.run, version: 7.8.0.2.212}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: ede9b5058a8d, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/set_env.sh}
      - {content: 711703319b6e, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/env_setup.sh}
      - {content: 4a242045f5a3, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.3.RC1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.3.RC1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.3.RC1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.3.RC1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.3.RC1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.3.RC1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0, tornado]
        lock: default-aarch64-python3.11-glibc2.36-940c5579.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.3.RC1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.3.RC1, chip: a3, chip_count: 2, driver: 25.3.rc1, firmware: 7.8.0.2.212, pto_isa: cann, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC1/venv, in_use: true, path: /opt/ascend-stack, release: 8.3.RC1, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.3.RC1.alpha001 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.3.RC1.alpha001', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.3.RC1.alpha001']
    fetches: [Ascend-cann-toolkit_8.3.RC1.alpha001_linux-aarch64.run, Atlas-A3-cann-kernels_8.3.RC1.alpha001_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.3.RC1.alpha001, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC1.alpha001/builds/1/venv, path: /opt/ascend-stack, release: 8.3.RC1.alpha001, user: ops}
8.3.RC1.alpha002 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.3.RC1.alpha002', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.3.RC1.alpha002']
    fetches: [Ascend-cann-toolkit_8.3.RC1.alpha002_linux-aarch64.run, Atlas-A3-cann-kernels_8.3.RC1.alpha002_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.3.RC1.alpha002, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC1.alpha002/builds/1/venv, path: /opt/ascend-stack, release: 8.3.RC1.alpha002, user: ops}
8.3.RC1.alpha003 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.3.RC1.alpha003', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.3.RC1.alpha003']
    fetches: [Ascend-cann-toolkit_8.3.RC1.alpha003_linux-aarch64.run, Atlas-A3-cann-kernels_8.3.RC1.alpha003_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.3.RC1.alpha003, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC1.alpha003/builds/1/venv, path: /opt/ascend-stack, release: 8.3.RC1.alpha003, user: ops}
8.3.RC2 bare:
  become: true
  become_root: true
  findings: [error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.3.RC2', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-332d5d85.txt, which is yet to be resolved',
      'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.7.1', 'torch_npu: absent -> 2.7.1',
      'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent
        -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips:
        absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.3.RC2', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-cann-toolkit_8.3.RC2_linux-aarch64.run, Atlas-A3-cann-kernels_8.3.RC2_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.3.RC2, python: 3.11.2, torch: 2.7.1, torch_npu: 2.7.1}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.3.RC2/builds/1/venv, path: /opt/ascend-stack, release: 8.3.RC2, user: ops}
8.5.0 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_25.5.0_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.0/Atlas-A3-hdk-npu-driver_25.5.0_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_25.5.0_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_7.8.0.5.216.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.0/Atlas-A3-hdk-npu-firmware_7.8.0.5.216.run', zip_name: Atlas-A3-hdk-npu_25.5.0_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_8.5.0_linux-aarch64.run, sha256: bd702440a2b3bf1e0a07d321ed5cb55c181e954a82d0b8edd4b13039b37ef929, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-toolkit_8.5.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_8.5.0_linux-aarch64.zip, zip_sha256: 1f15fe6eb127d96327df5113d5242e9c193a65a9d18212eb297f320f74aa1d42}
  - {name: Ascend-cann-A3-ops_8.5.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-A3-ops_8.5.0_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_8.5.0_linux-aarch64.zip,
    zip_sha256: 272cfc8ce4395b1749ec7acc73710d7effb27baff7ca6229a62c0cfd0003f5ce}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.0', 'firmware: absent -> 7.8.0.5.216', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.5.0', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-f99806ac.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0.post2', 'pypto: absent -> 0.1.2', 'te and topi: unknown -> CANN''s,
        if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz', 'ascend-health:
        absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py:
        absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.5.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_25.5.0_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_7.8.0.5.216.run (address inferred), Ascend-cann-toolkit_8.5.0_linux-aarch64.run, Ascend-cann-A3-ops_8.5.0_linux-aarch64.run, json-3.11.3.tar.gz,
      libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.5.0, driver: 25.5.0, firmware: 7.8.0.5.216, pypto: 0.1.2, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post2}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.0, environment: /opt/ascend-stack/releases/8.5.0/builds/1/venv, path: /opt/ascend-stack, release: 8.5.0, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Ascend-cann-A3-ops_8.5.0_linux-aarch64.run, toolkit: Ascend-cann-toolkit_8.5.0_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_25.5.0_linux-aarch64.run, version: 25.5.0}
      firmware: {file: Atlas-A3-hdk-npu-firmware_7.8.0.5.216.run, version: 7.8.0.5.216}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 32cf78e7b259, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/set_env.sh}
      - {content: a81d6f15a133, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/env_setup.sh}
      - {content: 3ab3847361b3, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.5.0}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.1.2, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post2, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.1.2, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post2, tornado]
        lock: default-aarch64-python3.11-glibc2.36-f99806ac.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    pto_isa:
      sources:
      - {inferred: true, name: pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'}
      use_cann: true
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.5.0 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 8.5.0, chip: a3, chip_count: 2, driver: 25.5.0, firmware: 7.8.0.5.216, pto_isa: cann, pypto: 0.1.2, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.0, environment: /opt/ascend-stack/releases/8.5.0/venv, in_use: true, path: /opt/ascend-stack, release: 8.5.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.5.0-beta.1 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown]
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.5.0-beta.1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle
        cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz:
        absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py:
        absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.5.0-beta.1']
    fetches: [Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_8.5.0-beta.1_linux-aarch64.run, Ascend-cann-A3-ops_8.5.0-beta.1_linux-aarch64.run
        (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.5.0-beta.1, driver: 25.5.1, firmware: 7.8.0.6.201, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.0-beta.1, environment: /opt/ascend-stack/releases/8.5.0-beta.1/builds/1/venv, path: /opt/ascend-stack, release: 8.5.0-beta.1, user: ops}
8.5.0.alpha001 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.5.0.alpha001', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.5.0.alpha001']
    fetches: [Ascend-cann-toolkit_8.5.0.alpha001_linux-aarch64.run, Atlas-A3-cann-kernels_8.5.0.alpha001_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.5.0.alpha001, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.5.0.alpha001/builds/1/venv, path: /opt/ascend-stack, release: 8.5.0.alpha001, user: ops}
8.5.0.alpha002 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 8.5.0.alpha002', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet
        to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if
        they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent ->
        ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours',
      'bin/ascend-chips: absent -> ours', 'active stack: absent -> 8.5.0.alpha002']
    fetches: [Ascend-cann-toolkit_8.5.0.alpha002_linux-aarch64.run, Atlas-A3-cann-kernels_8.5.0.alpha002_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 8.5.0.alpha002, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/ascend-toolkit/latest, environment: /opt/ascend-stack/releases/8.5.0.alpha002/builds/1/venv, path: /opt/ascend-stack, release: 8.5.0.alpha002, user: ops}
8.5.1 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_25.5.0_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.0/Atlas-A3-hdk-npu-driver_25.5.0_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_25.5.0_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_7.8.0.5.216.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.0/Atlas-A3-hdk-npu-firmware_7.8.0.5.216.run', zip_name: Atlas-A3-hdk-npu_25.5.0_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_8.5.1_linux-aarch64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.1/Ascend-cann-toolkit_8.5.1_linux-aarch64.run', zip_name: Ascend-cann-toolkit_8.5.1_linux-aarch64.zip}
  - {name: Ascend-cann-A3-ops_8.5.1_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.1/Ascend-cann-A3-ops_8.5.1_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_8.5.1_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.0', 'firmware: absent -> 7.8.0.5.216', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.5.1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-23fb3baa.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.9.0', 'torch_npu: absent -> 2.9.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.5.1', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_25.5.0_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_7.8.0.5.216.run (address inferred), Ascend-cann-toolkit_8.5.1_linux-aarch64.run, Ascend-cann-A3-ops_8.5.1_linux-aarch64.run, json-3.11.3.tar.gz,
      libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.5.1, driver: 25.5.0, firmware: 7.8.0.5.216, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.1, environment: /opt/ascend-stack/releases/8.5.1/builds/1/venv, path: /opt/ascend-stack, release: 8.5.1, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Ascend-cann-A3-ops_8.5.1_linux-aarch64.run, toolkit: Ascend-cann-toolkit_8.5.1_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_25.5.0_linux-aarch64.run, version: 25.5.0}
      firmware: {file: Atlas-A3-hdk-npu-firmware_7.8.0.5.216.run, version: 7.8.0.5.216}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 40fa7f8ba14a, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/set_env.sh}
      - {content: b82a99755b64, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/env_setup.sh}
      - {content: d5a78e1140d5, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.5.1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.5.1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.5.1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.5.1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.5.1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.5.1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0, tornado]
        lock: default-aarch64-python3.11-glibc2.36-23fb3baa.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.5.1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.5.1, chip: a3, chip_count: 2, driver: 25.5.0, firmware: 7.8.0.5.216, pto_isa: cann, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.1, environment: /opt/ascend-stack/releases/8.5.1/venv, in_use: true, path: /opt/ascend-stack, release: 8.5.1, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
8.5.2 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_25.5.1_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run', zip_name: Atlas-A3-hdk-npu_25.5.1_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_8.5.2_linux-aarch64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.2/Ascend-cann-toolkit_8.5.2_linux-aarch64.run', zip_name: Ascend-cann-toolkit_8.5.2_linux-aarch64.zip}
  - {name: Ascend-cann-A3-ops_8.5.2_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.2/Ascend-cann-A3-ops_8.5.2_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_8.5.2_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 8.5.2', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-50806980.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0.post2', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 8.5.2', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_8.5.2_linux-aarch64.run, Ascend-cann-A3-ops_8.5.2_linux-aarch64.run, json-3.11.3.tar.gz,
      libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 8.5.2, driver: 25.5.1, firmware: 7.8.0.6.201, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post2}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.2, environment: /opt/ascend-stack/releases/8.5.2/builds/1/venv, path: /opt/ascend-stack, release: 8.5.2, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Ascend-cann-A3-ops_8.5.2_linux-aarch64.run, toolkit: Ascend-cann-toolkit_8.5.2_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run, version: 25.5.1}
      firmware: {file: Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run, version: 7.8.0.6.201}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: c2e82e0a3b2e, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/set_env.sh}
      - {content: 5f76145d2f34, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/env_setup.sh}
      - {content: 2342c60b57b4, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.5.2/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.5.2/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.5.2/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.5.2/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.5.2/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/8.5.2}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post2, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post2, tornado]
        lock: default-aarch64-python3.11-glibc2.36-50806980.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
8.5.2 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 8.5.2, chip: a3, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post2}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.2, environment: /opt/ascend-stack/releases/8.5.2/venv, in_use: true, path: /opt/ascend-stack, release: 8.5.2, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.0.0 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_25.5.1_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run', zip_name: Atlas-A3-hdk-npu_25.5.1_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_9.0.0_linux-aarch64.run, sha256: c6e4c1332209fc04d92c7dd36acdb422536d15628c47b35cfc9338bf4f6eb0ae, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-toolkit_9.0.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_9.0.0_linux-aarch64.zip, zip_sha256: d7b1fd32d60f46735b8bebed8c6238071493f8f62c385e6d7946d23a65c9780e}
  - {name: Ascend-cann-A3-ops_9.0.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-A3-ops_9.0.0_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_9.0.0_linux-aarch64.zip,
    zip_sha256: 278550d22bbdd3ba74b5244c4246d7ede8feecfde8ba74f7af18848083fbcc07}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.0.0', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-4c42065c.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0.post4', 'pypto: absent -> 0.2.0', 'te and topi: unknown -> CANN''s,
        if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz', 'ascend-health:
        absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py:
        absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_9.0.0_linux-aarch64.run, Ascend-cann-A3-ops_9.0.0_linux-aarch64.run, json-3.11.3.tar.gz,
      libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.0.0, driver: 25.5.1, firmware: 7.8.0.6.201, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Ascend-cann-A3-ops_9.0.0_linux-aarch64.run, toolkit: Ascend-cann-toolkit_9.0.0_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run, version: 25.5.1}
      firmware: {file: Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run, version: 7.8.0.6.201}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: ad6992c021f7, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
      - {content: 4fb46b462dd4, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
      - {content: cb36102ce1dc, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.0.0}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
        lock: default-aarch64-python3.11-glibc2.36-4c42065c.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    pto_isa:
      sources:
      - {inferred: true, name: pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'}
      use_cann: true
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.0.0 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a3, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.0.0-beta.1 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown]
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.0.0-beta.1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle
        cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz:
        absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py:
        absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0-beta.1']
    fetches: [Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_9.0.0-beta.1_linux-aarch64.run, Ascend-cann-A3-ops_9.0.0-beta.1_linux-aarch64.run,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 9.0.0-beta.1, driver: 25.5.1, firmware: 7.8.0.6.201, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0-beta.1, environment: /opt/ascend-stack/releases/9.0.0-beta.1/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0-beta.1, user: ops}
9.0.0-beta.2 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown]
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.0.0-beta.2', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-288fca12.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle
        cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy<2 protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz:
        absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py:
        absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0-beta.2']
    fetches: [Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_9.0.0-beta.2_linux-aarch64.run, Ascend-cann-A3-ops_9.0.0-beta.2_linux-aarch64.run,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 9.0.0-beta.2, driver: 25.5.1, firmware: 7.8.0.6.201, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0-beta.2, environment: /opt/ascend-stack/releases/9.0.0-beta.2/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0-beta.2, user: ops}
9.0.1 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_26.0.rc1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.0.RC1/Atlas-A3-hdk-npu-driver_26.0.rc1_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_26.0.rc1_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_9.0.0.0.205.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.0.RC1/Atlas-A3-hdk-npu-firmware_9.0.0.0.205.run', zip_name: Atlas-A3-hdk-npu_26.0.rc1_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_9.0.1_linux-aarch64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.1/Ascend-cann-toolkit_9.0.1_linux-aarch64.run', zip_name: Ascend-cann-toolkit_9.0.1_linux-aarch64.zip}
  - {name: Ascend-cann-A3-ops_9.0.1_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.1/Ascend-cann-A3-ops_9.0.1_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_9.0.1_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.0.rc1', 'firmware: absent -> 9.0.0.0.205', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.0.1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-d2ebd980.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.10.0', 'torch_npu: absent -> 2.10.0.post2', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours',
      'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack:
        absent -> 9.0.1', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_26.0.rc1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_9.0.0.0.205.run (address inferred), Ascend-cann-toolkit_9.0.1_linux-aarch64.run, Ascend-cann-A3-ops_9.0.1_linux-aarch64.run, json-3.11.3.tar.gz,
      libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.0.1, driver: 26.0.rc1, firmware: 9.0.0.0.205, python: 3.11.2, torch: 2.10.0, torch_npu: 2.10.0.post2}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.1, environment: /opt/ascend-stack/releases/9.0.1/builds/1/venv, path: /opt/ascend-stack, release: 9.0.1, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Ascend-cann-A3-ops_9.0.1_linux-aarch64.run, toolkit: Ascend-cann-toolkit_9.0.1_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_26.0.rc1_linux-aarch64.run, version: 26.0.rc1}
      firmware: {file: Atlas-A3-hdk-npu-firmware_9.0.0.0.205.run, version: 9.0.0.0.205}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: fa199161c0dd, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/set_env.sh}
      - {content: 5a580ade5ba6, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/env_setup.sh}
      - {content: c1409811785b, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.0.1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.0.1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.0.1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.0.1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.0.1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.0.1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.10.0, torch_npu==2.10.0.post2, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.10.0, torch_npu==2.10.0.post2, tornado]
        lock: default-aarch64-python3.11-glibc2.36-d2ebd980.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.0.1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1]
    versions: {cann: 9.0.1, chip: a3, chip_count: 2, driver: 26.0.rc1, firmware: 9.0.0.0.205, pto_isa: cann, python: 3.11.2, torch: 2.10.0, torch_npu: 2.10.0.post2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.1, environment: /opt/ascend-stack/releases/9.0.1/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.1, user: ops}
  verify:
    checks: [torch]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.1.0 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_26.0.rc1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.0.RC1/Atlas-A3-hdk-npu-driver_26.0.rc1_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_26.0.rc1_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_9.0.0.0.205.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.0.RC1/Atlas-A3-hdk-npu-firmware_9.0.0.0.205.run', zip_name: Atlas-A3-hdk-npu_26.0.rc1_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_9.1.0_linux-aarch64.run, sha256: ccfa4249422eb60355e425e89a8bddeaf27fd91575ea805334e7e74d7518abd2, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.0/Ascend-cann-toolkit_9.1.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_9.1.0_linux-aarch64.zip}
  - {inferred: true, name: Ascend-cann-A3-ops_9.1.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.0/Ascend-cann-A3-ops_9.1.0_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_9.1.0_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.0.rc1', 'firmware: absent -> 9.0.0.0.205', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.1.0', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-2f2f4c9d.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21 pybind11>=2.13.6', 'torch: absent -> 2.9.0', 'torch_npu: absent -> 2.9.0.post6', 'te and topi: unknown -> CANN''s, if they then
        differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-3186c381bd49e1164092e67ff1b3564302754e76.tar.gz', 'ascend-health:
        absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py:
        absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.1.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_26.0.rc1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_9.0.0.0.205.run (address inferred), Ascend-cann-toolkit_9.1.0_linux-aarch64.run, Ascend-cann-A3-ops_9.1.0_linux-aarch64.run (address
        inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.1.0, driver: 26.0.rc1, firmware: 9.0.0.0.205, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0.post6}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.0, environment: /opt/ascend-stack/releases/9.1.0/builds/1/venv, path: /opt/ascend-stack, release: 9.1.0, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Ascend-cann-A3-ops_9.1.0_linux-aarch64.run, toolkit: Ascend-cann-toolkit_9.1.0_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_26.0.rc1_linux-aarch64.run, version: 26.0.rc1}
      firmware: {file: Atlas-A3-hdk-npu-firmware_9.0.0.0.205.run, version: 9.0.0.0.205}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: cd2a3c653e78, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/set_env.sh}
      - {content: 313d8b025dbc, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/env_setup.sh}
      - {content: 835a4811a4d7, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.1.0/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.1.0/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.1.0/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.1.0/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.1.0/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.1.0}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post6, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post6, tornado]
        lock: default-aarch64-python3.11-glibc2.36-2f2f4c9d.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    pto_isa:
      sources:
      - {inferred: true, name: pto-isa-3186c381bd49e1164092e67ff1b3564302754e76.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/3186c381bd49e1164092e67ff1b3564302754e76.tar.gz'}
      use_cann: true
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.1.0 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.1.0, chip: a3, chip_count: 2, driver: 26.0.rc1, firmware: 9.0.0.0.205, pto_isa: cann, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0.post6}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.0, environment: /opt/ascend-stack/releases/9.1.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.1.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.1.0-beta.1 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 9.1.0-beta.1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-d3996c43.txt, which is yet to
        be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they
        then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours',
      'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips:
        absent -> ours', 'active stack: absent -> 9.1.0-beta.1']
    fetches: [Ascend-cann-toolkit_9.1.0-beta.1_linux-aarch64.run, Ascend-cann-A3-ops_9.1.0-beta.1_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 9.1.0-beta.1, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.0-beta.1, environment: /opt/ascend-stack/releases/9.1.0-beta.1/builds/1/venv, path: /opt/ascend-stack, release: 9.1.0-beta.1, user: ops}
9.1.0-beta.3 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 9.1.0-beta.3', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-d3996c43.txt, which is yet to
        be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they
        then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours',
      'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips:
        absent -> ours', 'active stack: absent -> 9.1.0-beta.3']
    fetches: [Ascend-cann-toolkit_9.1.0-beta.3_linux-aarch64.run, Ascend-cann-A3-ops_9.1.0-beta.3_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 9.1.0-beta.3, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.0-beta.3, environment: /opt/ascend-stack/releases/9.1.0-beta.3/builds/1/venv, path: /opt/ascend-stack, release: 9.1.0-beta.3, user: ops}
9.1.1 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_26.1.1_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run', zip_name: Atlas-A3-hdk-npu_26.1.1_linux-aarch64.zip}
  - {inferred: true, name: Ascend-cann-toolkit_9.1.1_linux-aarch64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.1/Ascend-cann-toolkit_9.1.1_linux-aarch64.run', zip_name: Ascend-cann-toolkit_9.1.1_linux-aarch64.zip}
  - {inferred: true, name: Ascend-cann-A3-ops_9.1.1_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.1/Ascend-cann-A3-ops_9.1.1_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_9.1.1_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.1.1', 'firmware: absent -> 9.0.0.9.220', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.1.1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-2f2f4c9d.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21 pybind11>=2.13.6', 'torch: absent -> 2.9.0', 'torch_npu: absent -> 2.9.0.post6', 'te and topi: unknown -> CANN''s, if they then
        differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh:
        absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours',
      'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.1.1', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run (address inferred), Ascend-cann-toolkit_9.1.1_linux-aarch64.run (address inferred), Ascend-cann-A3-ops_9.1.1_linux-aarch64.run
        (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.1.1, driver: 26.1.1, firmware: 9.0.0.9.220, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0.post6}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.1, environment: /opt/ascend-stack/releases/9.1.1/builds/1/venv, path: /opt/ascend-stack, release: 9.1.1, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Ascend-cann-A3-ops_9.1.1_linux-aarch64.run, toolkit: Ascend-cann-toolkit_9.1.1_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run, version: 26.1.1}
      firmware: {file: Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run, version: 9.0.0.9.220}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: f8fd59a01058, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/set_env.sh}
      - {content: ecf19add392a, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/env_setup.sh}
      - {content: f7e7791716d7, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.1.1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.1.1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.1.1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.1.1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.1.1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.1.1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post6, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post6, tornado]
        lock: default-aarch64-python3.11-glibc2.36-2f2f4c9d.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    pto_isa: {use_cann: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.1.1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.1.1, chip: a3, chip_count: 2, driver: 26.1.1, firmware: 9.0.0.9.220, pto_isa: cann, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0.post6}
  stack: {cann_home: /usr/local/Ascend/cann-9.1.1, environment: /opt/ascend-stack/releases/9.1.1/venv, in_use: true, path: /opt/ascend-stack, release: 9.1.1, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.2.0 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_26.1.1_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run', zip_name: Atlas-A3-hdk-npu_26.1.1_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_9.2.0_linux-aarch64.run, sha256: 5ca960e94b16922b370f4bc3e6cd8fda6da5ba06347bccf1f4f9d8a302279fc0, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.0/Ascend-cann-toolkit_9.2.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_9.2.0_linux-aarch64.zip}
  - {inferred: true, name: Ascend-cann-A3-ops_9.2.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.0/Ascend-cann-A3-ops_9.2.0_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_9.2.0_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.1.1', 'firmware: absent -> 9.0.0.9.220', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.2.0', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-7889b7d0.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21 pybind11>=2.13.6', 'torch: absent -> 2.9.0', 'torch_npu: absent -> 2.9.0.post9', 'te and topi: unknown -> CANN''s, if they then
        differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh:
        absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours',
      'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.2.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run (address inferred), Ascend-cann-toolkit_9.2.0_linux-aarch64.run, Ascend-cann-A3-ops_9.2.0_linux-aarch64.run (address
        inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.2.0, driver: 26.1.1, firmware: 9.0.0.9.220, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0.post9}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.0, environment: /opt/ascend-stack/releases/9.2.0/builds/1/venv, path: /opt/ascend-stack, release: 9.2.0, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Ascend-cann-A3-ops_9.2.0_linux-aarch64.run, toolkit: Ascend-cann-toolkit_9.2.0_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run, version: 26.1.1}
      firmware: {file: Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run, version: 9.0.0.9.220}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 83d8c485579e, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/set_env.sh}
      - {content: e644297233a2, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/env_setup.sh}
      - {content: 61fc7f9596df, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.2.0/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.2.0/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.2.0/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.2.0/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.2.0/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.2.0}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post9, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post9, tornado]
        lock: default-aarch64-python3.11-glibc2.36-7889b7d0.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    pto_isa: {use_cann: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.2.0 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.2.0, chip: a3, chip_count: 2, driver: 26.1.1, firmware: 9.0.0.9.220, pto_isa: cann, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0.post9}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.0, environment: /opt/ascend-stack/releases/9.2.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.2.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.2.0-beta.2 bare:
  become: true
  become_root: true
  findings: [warning npu-unverified, error version-unknown, error version-unknown]
  package_manager: apt
  report:
    changes: ['group HwHiAiUser: without ops -> with them', 'CANN toolkit: absent -> 9.2.0-beta.2', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-d3996c43.txt, which is yet to
        be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'te and topi: unknown -> CANN''s, if they
        then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours',
      'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips:
        absent -> ours', 'active stack: absent -> 9.2.0-beta.2']
    fetches: [Ascend-cann-toolkit_9.2.0-beta.2_linux-aarch64.run (address inferred), Ascend-cann-A3-ops_9.2.0-beta.2_linux-aarch64.run (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: blocked
    targets: {cann: 9.2.0-beta.2, python: 3.11.2}
    verification:
      mode: none
      unverified: [npu]
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.0-beta.2, environment: /opt/ascend-stack/releases/9.2.0-beta.2/builds/1/venv, path: /opt/ascend-stack, release: 9.2.0-beta.2, user: ops}
9.2.1 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_26.1.1_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run', zip_name: Atlas-A3-hdk-npu_26.1.1_linux-aarch64.zip}
  - {inferred: true, name: Ascend-cann-toolkit_9.2.1_linux-aarch64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.1/Ascend-cann-toolkit_9.2.1_linux-aarch64.run', zip_name: Ascend-cann-toolkit_9.2.1_linux-aarch64.zip}
  - {inferred: true, name: Ascend-cann-A3-ops_9.2.1_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.1/Ascend-cann-A3-ops_9.2.1_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_9.2.1_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.1.1', 'firmware: absent -> 9.0.0.9.220', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.2.1', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-7889b7d0.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21 pybind11>=2.13.6', 'torch: absent -> 2.9.0', 'torch_npu: absent -> 2.9.0.post9', 'te and topi: unknown -> CANN''s, if they then
        differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh:
        absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours',
      'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.2.1', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run (address inferred), Ascend-cann-toolkit_9.2.1_linux-aarch64.run (address inferred), Ascend-cann-A3-ops_9.2.1_linux-aarch64.run
        (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.2.1, driver: 26.1.1, firmware: 9.0.0.9.220, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0.post9}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.1, environment: /opt/ascend-stack/releases/9.2.1/builds/1/venv, path: /opt/ascend-stack, release: 9.2.1, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Ascend-cann-A3-ops_9.2.1_linux-aarch64.run, toolkit: Ascend-cann-toolkit_9.2.1_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run, version: 26.1.1}
      firmware: {file: Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run, version: 9.0.0.9.220}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 0b83520703d8, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/set_env.sh}
      - {content: e954850a236b, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/env_setup.sh}
      - {content: 7362bf31ee2d, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.2.1/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.2.1/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.2.1/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.2.1/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.2.1/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.2.1}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post9, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post9, tornado]
        lock: default-aarch64-python3.11-glibc2.36-7889b7d0.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    pto_isa: {use_cann: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.2.1 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.2.1, chip: a3, chip_count: 2, driver: 26.1.1, firmware: 9.0.0.9.220, pto_isa: cann, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0.post9}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.1, environment: /opt/ascend-stack/releases/9.2.1/venv, in_use: true, path: /opt/ascend-stack, release: 9.2.1, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
9.2.2 bare:
  artifacts:
  - {inferred: true, name: Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run', zip_name: Atlas-A3-hdk-npu_26.1.1_linux-aarch64.zip}
  - {inferred: true, name: Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.1.1/Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run', zip_name: Atlas-A3-hdk-npu_26.1.1_linux-aarch64.zip}
  - {inferred: true, name: Ascend-cann-toolkit_9.2.2_linux-aarch64.run, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.2/Ascend-cann-toolkit_9.2.2_linux-aarch64.run', zip_name: Ascend-cann-toolkit_9.2.2_linux-aarch64.zip}
  - {inferred: true, name: Ascend-cann-A3-ops_9.2.2_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.2/Ascend-cann-A3-ops_9.2.2_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_9.2.2_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 26.1.1', 'firmware: absent -> 9.0.0.9.220', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.2.2', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-7889b7d0.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21 pybind11>=2.13.6', 'torch: absent -> 2.9.0', 'torch_npu: absent -> 2.9.0.post9', 'te and topi: unknown -> CANN''s, if they then
        differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh:
        absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours',
      'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.2.2', 'softmax: unverified -> checked on the NPU']
    fetches: [Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run (address inferred), Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run (address inferred), Ascend-cann-toolkit_9.2.2_linux-aarch64.run (address inferred), Ascend-cann-A3-ops_9.2.2_linux-aarch64.run
        (address inferred), json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.2.2, driver: 26.1.1, firmware: 9.0.0.9.220, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0.post9}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a3, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.2, environment: /opt/ascend-stack/releases/9.2.2/builds/1/venv, path: /opt/ascend-stack, release: 9.2.2, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Ascend-cann-A3-ops_9.2.2_linux-aarch64.run, toolkit: Ascend-cann-toolkit_9.2.2_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Atlas-A3-hdk-npu-driver_26.1.1_linux-aarch64.run, version: 26.1.1}
      firmware: {file: Atlas-A3-hdk-npu-firmware_9.0.0.9.220.run, version: 9.0.0.9.220}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 04c7a33ce978, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/set_env.sh}
      - {content: c3d0a2bc990e, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/env_setup.sh}
      - {content: a8d91e56b9fe, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.2.2/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.2.2/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.2.2/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.2.2/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.2.2/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/9.2.2}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post9, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pybind11>=2.13.6, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post9, tornado]
        lock: default-aarch64-python3.11-glibc2.36-7889b7d0.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    health: {tools: true}
    pto_isa: {use_cann: true}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
9.2.2 converged:
  become: true
  become_root: true
  only_upkeep: true
  package_manager: apt
  report:
    status: verified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.2.2, chip: a3, chip_count: 2, driver: 26.1.1, firmware: 9.0.0.9.220, pto_isa: cann, python: 3.11.2, torch: 2.9.0, torch_npu: 2.9.0.post9}
  stack: {cann_home: /usr/local/Ascend/cann-9.2.2, environment: /opt/ascend-stack/releases/9.2.2/venv, in_use: true, path: /opt/ascend-stack, release: 9.2.2, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
