PyPTO from source:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run', zip_name: Ascend-hdk-910b-npu_25.5.1_linux-aarch64.zip}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run', zip_name: Ascend-hdk-910b-npu_25.5.1_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_9.0.0_linux-aarch64.run, sha256: c6e4c1332209fc04d92c7dd36acdb422536d15628c47b35cfc9338bf4f6eb0ae, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-toolkit_9.0.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_9.0.0_linux-aarch64.zip, zip_sha256: d7b1fd32d60f46735b8bebed8c6238071493f8f62c385e6d7946d23a65c9780e}
  - {name: Ascend-cann-910b-ops_9.0.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-910b-ops_9.0.0_linux-aarch64.run', zip_name: Ascend-cann-910b-ops_9.0.0_linux-aarch64.zip,
    zip_sha256: 4e8a11ee0f2482c9254eb31acee42a781e0def49ce25b497b407a63a46aa2425}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN toolkit: absent
        -> 9.0.0', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-d3da605a.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython
        decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0.post4', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz:
        absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'pypto: absent -> built from /opt/ascend-stack/sources/pypto (not built yet)', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz,
        pto-isa-3186c381bd49e1164092e67ff1b3564302754e76.tar.gz', 'MPICH: absent -> the distribution''s', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health:
        absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent ->
        ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_9.0.0_linux-aarch64.run, Ascend-cann-910b-ops_9.0.0_linux-aarch64.run,
      json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.0.0, driver: 25.5.1, firmware: 7.8.0.6.201, mpi: the distribution's, pypto: built from /opt/ascend-stack/sources/pypto (not built yet), python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_9.0.0_linux-aarch64.run, toolkit: Ascend-cann-toolkit_9.0.0_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run, version: 25.5.1}
      firmware: {file: Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run, version: 7.8.0.6.201}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: ad6992c021f7, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
      - {content: e99901291d4d, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
      - {content: 64c2a64217a9, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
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
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
        lock: default-aarch64-python3.11-glibc2.36-d3da605a.txt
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
      - {inferred: true, name: pto-isa-3186c381bd49e1164092e67ff1b3564302754e76.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/3186c381bd49e1164092e67ff1b3564302754e76.tar.gz'}
      use_cann: true
    pypto:
      build:
        archives: [json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
        cann_prefix: /usr/local/Ascend
        checkout: /opt/ascend-stack/sources/pypto
        keep: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, pathlib2, psutil, pyyaml, requests, scipy, setuptools, sympy, tornado, numpy, 'protobuf>=3.20,<3.21', torch==2.8.0, torch_npu==2.8.0.post4]
        remote: {ref: HEAD, url: 'https://example.org/pypto.git'}
    third_party:
      files:
      - {path: /opt/ascend-stack/third_party/json-3.11.3.tar.gz, source: /opt/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /opt/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /opt/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /opt/ascend-stack/third_party
    verify:
      checks: [torch, pypto, example, mpi]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, pypto, example, mpi]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
a CPU node:
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['environment default: absent -> build 1, from default-x86_64-python3.11-glibc2.36-66dbb582.txt, which is yet to be resolved', 'Python packages: absent -> numpy protobuf>=7.34.1 sympy', 'torch: absent -> 2.13.0', 'mindspore: absent
        -> 2.10.0', 'pypto: absent -> 0.2.0', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent ->
        ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> cpu', 'softmax:
        unverified -> checked on the CPU']
    status: unverified
    targets: {mindspore: 2.10.0, pypto: 0.2.0, python: 3.11.2, torch: 2.13.0}
    verification:
      mode: none
      unverified: [pypto, mindspore]
    versions: {chip_count: 0}
  stack: {environment: /opt/ascend-stack/releases/cpu/builds/1/venv, path: /opt/ascend-stack, release: cpu, user: ops}
  steps:
    env_scripts:
      files:
      - {content: 1f1dc4120ab3, mode: '0644', path: /opt/ascend-stack/releases/cpu/set_env.sh}
      - {content: a6b9fce270c3, mode: '0644', path: /opt/ascend-stack/releases/cpu/env_setup.sh}
      - {content: 655543e603f4, mode: '0644', path: /opt/ascend-stack/releases/cpu/lib/module.tcl}
      - {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/cpu/bin/ascend-health}
      - {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/cpu/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/cpu/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/cpu/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/cpu/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/cpu/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/cpu/bin/ascend-chips}
      links:
      - {path: /opt/ascend-stack/current, target: releases/cpu}
      - {path: /opt/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /opt/ascend-stack/env_setup.sh, target: current/env_setup.sh}
    frameworks:
      environment:
        cpu_builds:
          torch:
          - {requirement: torch==2.13.0+cpu}
          - {index: 'https://download.pytorch.org/whl/cpu', requirement: torch==2.13.0+cpu}
          - {requirement: torch===2.13.0}
        inputs:
          frameworks: [mindspore==2.10.0, numpy, protobuf>=7.34.1, pypto==0.2.0, sympy, torch==2.13.0]
          requirements: [mindspore==2.10.0, numpy, protobuf>=7.34.1, pypto==0.2.0, sympy, torch==2.13.0]
        lock: default-x86_64-python3.11-glibc2.36-66dbb582.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
    health: {tools: true}
    verify:
      checks: [pypto, mindspore]
      compute: true
      due: true
      mode: cpu
      reuse: true
      timeout: 900
  verify:
    checks: [pypto, mindspore]
    compute: true
    due: true
    mode: cpu
    reuse: true
    timeout: 900
a sick chip:
  become: true
  become_root: true
  findings: [warning chip-unhealthy, warning stack-withheld, warning left-drained]
  package_manager: apt
  report:
    changes: ['softmax: unverified -> checked on the NPU']
    status: unverified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      unfit: ['The node cannot be verified with chip 0 (Critical, fault code 80E01801).']
      unverified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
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
a user's environment:
  artifacts:
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  package_manager: apt
  report:
    changes: ['torch_npu: absent -> 2.7.1.post4', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'pypto: absent -> 0.2.0', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz',
      'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours',
      'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {pypto: 0.2.0, torch_npu: 2.7.1.post4}
    verification:
      mode: none
      unverified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, python: 3.11.2, torch: 2.7.1}
  risk:
    in_place:
      frameworks: [torch_npu]
      pypto: [pypto]
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /home/ops/env, in_use: true, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
    env_scripts:
      files:
      - {content: ad6992c021f7, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
      - {content: 4920de730f72, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
      - {content: a1fd12af4cf2, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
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
      install: true
      requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, pathlib2, psutil, pyyaml, requests, scipy, setuptools, sympy, tornado, numpy, protobuf, torch==2.7.1, torch_npu==2.7.1.post4]
    health: {tools: true}
    pto_isa:
      sources:
      - {inferred: true, name: pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'}
      use_cann: true
    pypto:
      install: true
      requirements: [pypto==0.2.0]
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
an image build:
  artifacts:
  - {name: Ascend-cann-toolkit_9.0.0_linux-aarch64.run, sha256: c6e4c1332209fc04d92c7dd36acdb422536d15628c47b35cfc9338bf4f6eb0ae, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-toolkit_9.0.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_9.0.0_linux-aarch64.zip, zip_sha256: d7b1fd32d60f46735b8bebed8c6238071493f8f62c385e6d7946d23a65c9780e}
  - {name: Ascend-cann-A3-ops_9.0.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-A3-ops_9.0.0_linux-aarch64.run', zip_name: Ascend-cann-A3-ops_9.0.0_linux-aarch64.zip,
    zip_sha256: 278550d22bbdd3ba74b5244c4246d7ede8feecfde8ba74f7af18848083fbcc07}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  findings: [warning npu-unverified]
  package_manager: apt
  report:
    changes: ['CANN toolkit: absent -> 9.0.0', 'CANN ops: absent -> for a3', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-4c42065c.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs
        cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0.post4', 'pypto: absent -> 0.2.0', 'te and topi:
        unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz',
      'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours',
      'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the CPU']
    fetches: [Ascend-cann-toolkit_9.0.0_linux-aarch64.run, Ascend-cann-A3-ops_9.0.0_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.0.0, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unverified: [torch, imports, npu]
    versions: {chip_count: 0}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
    cann:
      chip: a3
      packages: {ops: Ascend-cann-A3-ops_9.0.0_linux-aarch64.run, toolkit: Ascend-cann-toolkit_9.0.0_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    env_scripts:
      files:
      - {content: d71acc72042d, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
      - {content: 5183fa21e2f4, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
      - {content: 602e2e115001, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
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
      checks: [torch, imports]
      compute: true
      due: true
      mode: cpu
      reuse: true
      timeout: 900
  verify:
    checks: [torch, imports]
    compute: true
    due: true
    mode: cpu
    reuse: true
    timeout: 900
an unsupported chip:
  artifacts:
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  become: true
  become_root: true
  findings: [warning chip-unsupported, info chip-unsupported]
  package_manager: apt
  report:
    changes: ['environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-d3da605a.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil
        pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0.post4', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'ascend-health:
        absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py:
        absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unverified: [chip 0, chip 1]
    versions: {cann: 9.0.0, chip: '910', chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
    env_scripts:
      files:
      - {content: ad6992c021f7, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
      - {content: db976ed762bb, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
      - {content: e09600ca0082, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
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
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, 'protobuf>=3.20,<3.21', psutil, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
        lock: default-aarch64-python3.11-glibc2.36-d3da605a.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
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
another CANN:
  artifacts:
  - {name: Ascend-cann-toolkit_8.5.0_linux-aarch64.run, sha256: bd702440a2b3bf1e0a07d321ed5cb55c181e954a82d0b8edd4b13039b37ef929, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-toolkit_8.5.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_8.5.0_linux-aarch64.zip, zip_sha256: 1f15fe6eb127d96327df5113d5242e9c193a65a9d18212eb297f320f74aa1d42}
  - {name: Ascend-cann-910b-ops_8.5.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%208.5.0/Ascend-cann-910b-ops_8.5.0_linux-aarch64.run', zip_name: Ascend-cann-910b-ops_8.5.0_linux-aarch64.zip,
    zip_sha256: feb53734b0eab515b34ffb0cd4ce2e2148f3c0d48cfd701eeaf042e19072742d}
  become: true
  become_root: true
  needs_consent: ['environment default: build 0 -> build 1, from default-aarch64-python3.11-glibc2.36-6c5ab3a4.txt, which is yet to be resolved', 'pypto: 0.2.0 -> 0.1.2', 'set_env.sh: other content -> ours', 'env_setup.sh: other content -> ours',
    'lib/module.tcl: other content -> ours', 'active stack: 9.0.0 -> 8.5.0', 'active CANN: 9.0.0 -> 8.5.0']
  package_manager: apt
  report:
    changes: ['CANN toolkit: absent -> 8.5.0', 'CANN ops: absent -> for a2', 'environment default: build 0 -> build 1, from default-aarch64-python3.11-glibc2.36-6c5ab3a4.txt, which is yet to be resolved', 'pypto: 0.2.0 -> 0.1.2', 'te and topi:
        unknown -> CANN''s, if they then differ', 'PTO-ISA: cann -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz', 'set_env.sh: other content -> ours', 'env_setup.sh: other content -> ours', 'lib/module.tcl:
        other content -> ours', 'softmax: verified -> checked on the NPU', 'active stack: 9.0.0 -> 8.5.0', 'active CANN: 9.0.0 -> 8.5.0']
    fetches: [Ascend-cann-toolkit_8.5.0_linux-aarch64.run, Ascend-cann-910b-ops_8.5.0_linux-aarch64.run]
    status: verified
    targets: {cann: 8.5.0, pypto: 0.1.2}
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  risk: {kept: 9.0.0}
  stack: {cann_home: /usr/local/Ascend/cann-8.5.0, environment: /opt/ascend-stack/releases/8.5.0/builds/1/venv, path: /opt/ascend-stack, release: 8.5.0, trial: /opt/ascend-stack/releases/8.5.0/builds/1, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_8.5.0_linux-aarch64.run, toolkit: Ascend-cann-toolkit_8.5.0_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, protobuf, psutil, pypto==0.1.2, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy<2, pathlib2, protobuf, psutil, pypto==0.1.2, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
        keeps: {protobuf: 5.0.0, torch: 2.8.0, torch_npu: 2.8.0.post4}
        lock: default-aarch64-python3.11-glibc2.36-6c5ab3a4.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    pto_isa:
      sources:
      - {inferred: true, name: pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'}
      use_cann: true
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      links:
      - {path: /opt/ascend-stack/previous, target: releases/9.0.0}
      - {path: /opt/ascend-stack/current, target: releases/8.5.0}
      - {path: /usr/local/Ascend/cann, target: /usr/local/Ascend/cann-8.5.0}
      mode: npu
      reuse: true
      timeout: 120
      trial:
        number: 1
        scripts:
          bin/ascend-chips: {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-chips}
          bin/ascend-diagnose: {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-diagnose}
          bin/ascend-health: {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-health}
          bin/ascend-idle-chips: {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-idle-chips}
          env_setup.sh: {content: a81d6f15a133, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/env_setup.sh}
          lib/module.tcl: {content: 3ab3847361b3, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/module.tcl}
          lib/mpi_check.py: {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/mpi_check.py}
          lib/npu_smi.py: {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/npu_smi.py}
          lib/softmax_check.py: {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/softmax_check.py}
          set_env.sh: {content: 32cf78e7b259, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/set_env.sh}
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    links:
    - {path: /opt/ascend-stack/previous, target: releases/9.0.0}
    - {path: /opt/ascend-stack/current, target: releases/8.5.0}
    - {path: /usr/local/Ascend/cann, target: /usr/local/Ascend/cann-8.5.0}
    mode: npu
    reuse: true
    timeout: 120
    trial:
      number: 1
      scripts:
        bin/ascend-chips: {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-chips}
        bin/ascend-diagnose: {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-diagnose}
        bin/ascend-health: {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-health}
        bin/ascend-idle-chips: {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/8.5.0/bin/ascend-idle-chips}
        env_setup.sh: {content: a81d6f15a133, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/env_setup.sh}
        lib/module.tcl: {content: 3ab3847361b3, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/module.tcl}
        lib/mpi_check.py: {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/mpi_check.py}
        lib/npu_smi.py: {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/npu_smi.py}
        lib/softmax_check.py: {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/lib/softmax_check.py}
        set_env.sh: {content: 32cf78e7b259, mode: '0644', path: /opt/ascend-stack/releases/8.5.0/set_env.sh}
another driver:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_26.0.rc1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2026.0.RC1/Ascend-hdk-910b-npu-driver_26.0.rc1_linux-aarch64.run',
    zip_name: Ascend-hdk-910b-npu_26.0.rc1_linux-aarch64.zip, zip_sha256: c09dbd1b80f3655dbc26c1a3efb8d2742db1c6e03ca064f9248e9a998b25715f}
  become: true
  become_root: true
  findings: [warning pairing-unknown]
  needs_consent: ['driver: 25.5.1 -> 26.0.rc1 (no switch back)']
  package_manager: apt
  report:
    changes: ['driver: 25.5.1 -> 26.0.rc1', 'reboot, if the installers ask: running -> reboot', 'softmax: verified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_26.0.rc1_linux-aarch64.run (address inferred)]
    no_switch_back: ['driver: undoing it takes another install of driver 25.5.1 and a reboot; a downgrade needs ascend_allow_irreversible']
    status: verified
    targets: {driver: 26.0.rc1}
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  risk:
    in_place:
      driver: [driver]
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
    driver:
      driver: {file: Ascend-hdk-910b-npu-driver_26.0.rc1_linux-aarch64.run, pinned: true, version: 26.0.rc1}
      install: true
      reboot: true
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
another torch under a job:
  become: true
  become_root: true
  needs_consent: ['environment default: build 0 -> build 1, from default-aarch64-python3.11-glibc2.36-cd10c7f3.txt, which is yet to be resolved', 'torch: 2.8.0 -> 2.9.0', 'torch_npu: 2.8.0.post4 -> 2.9.0.post2']
  package_manager: apt
  report:
    changes: ['environment default: build 0 -> build 1, from default-aarch64-python3.11-glibc2.36-cd10c7f3.txt, which is yet to be resolved', 'torch: 2.8.0 -> 2.9.0', 'torch_npu: 2.8.0.post4 -> 2.9.0.post2', 'softmax: verified -> checked on the
        NPU']
    status: verified
    targets: {torch: 2.9.0, torch_npu: 2.9.0.post2}
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      verified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, trial: /opt/ascend-stack/releases/9.0.0/builds/1, user: ops}
  steps:
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, protobuf, psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post2, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, protobuf, psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.9.0, torch_npu==2.9.0.post2, tornado]
        keeps: {protobuf: 5.0.0, torch: 2.8.0, torch_npu: 2.8.0.post4}
        lock: default-aarch64-python3.11-glibc2.36-cd10c7f3.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
      trial:
        number: 1
        scripts:
          bin/ascend-chips: {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-chips}
          bin/ascend-diagnose: {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-diagnose}
          bin/ascend-health: {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-health}
          bin/ascend-idle-chips: {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-idle-chips}
          env_setup.sh: {content: 4fb46b462dd4, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
          lib/module.tcl: {content: cb36102ce1dc, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
          lib/mpi_check.py: {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/mpi_check.py}
          lib/npu_smi.py: {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/npu_smi.py}
          lib/softmax_check.py: {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/softmax_check.py}
          set_env.sh: {content: ad6992c021f7, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
    trial:
      number: 1
      scripts:
        bin/ascend-chips: {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-chips}
        bin/ascend-diagnose: {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-diagnose}
        bin/ascend-health: {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-health}
        bin/ascend-idle-chips: {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-idle-chips}
        env_setup.sh: {content: 4fb46b462dd4, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
        lib/module.tcl: {content: cb36102ce1dc, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
        lib/mpi_check.py: {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/mpi_check.py}
        lib/npu_smi.py: {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/npu_smi.py}
        lib/softmax_check.py: {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/softmax_check.py}
        set_env.sh: {content: ad6992c021f7, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
converged:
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
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  verify:
    checks: [torch, pypto]
    compute: true
    mode: npu
    reuse: true
    timeout: 120
damage:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run', zip_name: Ascend-hdk-910b-npu_25.5.1_linux-aarch64.zip}
  - {name: Ascend-cann-910b-ops_9.0.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-910b-ops_9.0.0_linux-aarch64.run', zip_name: Ascend-cann-910b-ops_9.0.0_linux-aarch64.zip,
    zip_sha256: 4e8a11ee0f2482c9254eb31acee42a781e0def49ce25b497b407a63a46aa2425}
  become: true
  become_root: true
  needs_consent: ['driver: 25.5.1, damaged (libascend_hal.so is missing) -> 25.5.1', 'CANN ops: for a2, damaged (add.o is missing) -> for a2', 'environment default: build 0 -> build 1, from default-aarch64-python3.11-glibc2.36-2501e913.txt, which
      is yet to be resolved', 'numpy: damaged (a file is missing) -> whole', 'pypto: damaged (a file is missing) -> whole', 'te: damaged (a file is missing) -> CANN''s']
  package_manager: apt
  report:
    changes: ['driver: 25.5.1, damaged (libascend_hal.so is missing) -> 25.5.1', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'CANN ops: for a2, damaged (add.o is missing) -> for a2', 'environment
        default: build 0 -> build 1, from default-aarch64-python3.11-glibc2.36-2501e913.txt, which is yet to be resolved', 'numpy: damaged (a file is missing) -> whole', 'pypto: damaged (a file is missing) -> whole', 'te: damaged (a file is missing)
        -> CANN''s', 'te and topi: unknown -> CANN''s, if they then differ', 'PTO-ISA: cann -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz', 'permissions: /opt/ascend-stack has mode 700 -> open
        to users', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run (address inferred), Ascend-cann-910b-ops_9.0.0_linux-aarch64.run]
    status: unverified
    verification:
      max_error: 1.0e-08
      mode: npu
      passed: true
      unverified: [chip 0, chip 1, pypto]
    versions: {cann: 9.0.0, chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201, pto_isa: cann, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
  risk:
    in_place:
      cann: [CANN ops]
      driver: [driver]
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, in_use: true, path: /opt/ascend-stack, release: 9.0.0, trial: /opt/ascend-stack/releases/9.0.0/builds/1, user: ops}
  steps:
    cann:
      chip: a2
      damaged: [ops]
      packages: {ops: Ascend-cann-910b-ops_9.0.0_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      driver: {damaged: true, file: Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run, version: 25.5.1}
      install: true
    env_scripts: {reopen: true}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, protobuf, psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, numpy, pathlib2, protobuf, psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4, tornado]
        keeps: {protobuf: 5.0.0, torch: 2.8.0, torch_npu: 2.8.0.post4}
        lock: default-aarch64-python3.11-glibc2.36-2501e913.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    pto_isa:
      sources:
      - {inferred: true, name: pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz, size_mb: 20, url: 'https://github.com/hw-native-sys/pto-isa/archive/316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz'}
      use_cann: true
    verify:
      checks: [torch, pypto]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
      trial:
        mends: [info files-damaged, info files-damaged, info files-damaged]
        number: 1
        scripts:
          bin/ascend-chips: {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-chips}
          bin/ascend-diagnose: {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-diagnose}
          bin/ascend-health: {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-health}
          bin/ascend-idle-chips: {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-idle-chips}
          env_setup.sh: {content: 4fb46b462dd4, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
          lib/module.tcl: {content: cb36102ce1dc, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
          lib/mpi_check.py: {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/mpi_check.py}
          lib/npu_smi.py: {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/npu_smi.py}
          lib/softmax_check.py: {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/softmax_check.py}
          set_env.sh: {content: ad6992c021f7, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
  verify:
    checks: [torch, pypto]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
    trial:
      mends: [info files-damaged, info files-damaged, info files-damaged]
      number: 1
      scripts:
        bin/ascend-chips: {content: 475e041fef1a, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-chips}
        bin/ascend-diagnose: {content: 57abcb0309b5, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-diagnose}
        bin/ascend-health: {content: 0bf9a6095a3c, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-health}
        bin/ascend-idle-chips: {content: a39efa3b4a95, mode: '0755', path: /opt/ascend-stack/releases/9.0.0/bin/ascend-idle-chips}
        env_setup.sh: {content: 4fb46b462dd4, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
        lib/module.tcl: {content: cb36102ce1dc, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
        lib/mpi_check.py: {content: ba87ac3b50d5, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/mpi_check.py}
        lib/npu_smi.py: {content: d343aa7a2f81, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/npu_smi.py}
        lib/softmax_check.py: {content: 971fb78042ec, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/softmax_check.py}
        set_env.sh: {content: ad6992c021f7, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
every option:
  artifacts:
  - {inferred: true, name: Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run, size_mb: 150, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run', zip_name: Ascend-hdk-910b-npu_25.5.1_linux-aarch64.zip}
  - {inferred: true, name: Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run, size_mb: 1, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%2025.5.1/Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run', zip_name: Ascend-hdk-910b-npu_25.5.1_linux-aarch64.zip}
  - {name: Ascend-cann-toolkit_9.0.0_linux-aarch64.run, sha256: c6e4c1332209fc04d92c7dd36acdb422536d15628c47b35cfc9338bf4f6eb0ae, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-toolkit_9.0.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_9.0.0_linux-aarch64.zip, zip_sha256: d7b1fd32d60f46735b8bebed8c6238071493f8f62c385e6d7946d23a65c9780e}
  - {name: Ascend-cann-910b-ops_9.0.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-910b-ops_9.0.0_linux-aarch64.run', zip_name: Ascend-cann-910b-ops_9.0.0_linux-aarch64.zip,
    zip_sha256: 4e8a11ee0f2482c9254eb31acee42a781e0def49ce25b497b407a63a46aa2425}
  - {name: Ascend-cann-nnal_9.0.0_linux-aarch64.run, sha256: 75b3c695bee3a193f0391c39ba64bacb41b9bc03e5f6725624ba02e245b4f668, size_mb: 600, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-nnal_9.0.0_linux-aarch64.run',
    zip_name: Ascend-cann-nnal_9.0.0_linux-aarch64.zip}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  - {inferred: true, name: mpich-4.2.3.tar.gz, size_mb: 50, url: 'https://www.mpich.org/static/downloads/4.2.3/mpich-4.2.3.tar.gz'}
  become: true
  become_root: true
  hccn: true
  package_manager: apt
  report:
    changes: ['driver: absent -> 25.5.1', 'firmware: absent -> 7.8.0.6.201', 'group HwHiAiUser: without ops -> with them', 'reboot, if the installers ask: running -> left pending, since this run may not reboot the node', 'kernel hold: absent
        -> /apt_hold', 'address of chips 0, 1: absent -> 10.20.0.50/16, 10.20.0.51/16', 'CANN toolkit: absent -> 9.0.0', 'CANN ops: absent -> for a2', 'CANN nnal: absent -> 9.0.0', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-19c2e4cb.txt,
        which is yet to be resolved', 'Python packages: absent -> absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado protobuf>=3.20,<3.21 numpy<2 ipykernel', 'torch: absent
        -> 2.8.0', 'torch_npu: absent -> 2.8.0.post4', 'mindspore: absent -> 2.9.0', 'pypto: absent -> 0.2.0', 'te and topi: unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent
        -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz', 'MPICH: absent -> 4.2.3, from source', 'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh:
        absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours', 'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours',
      'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'login hook: absent -> /hook', 'Jupyter kernel: absent -> /kernel', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run (address inferred), Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run (address inferred), Ascend-cann-toolkit_9.0.0_linux-aarch64.run, Ascend-cann-910b-ops_9.0.0_linux-aarch64.run,
      Ascend-cann-nnal_9.0.0_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz, mpich-4.2.3.tar.gz (address inferred)]
    status: unverified
    targets: {cann: 9.0.0, driver: 25.5.1, firmware: 7.8.0.6.201, mindspore: 2.9.0, mpi: '4.2.3, from source', pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unfit: ['No chip answers: the driver is not loaded.']
    versions: {chip: a2, chip_count: 2}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /opt/ascend-stack/releases/9.0.0/builds/1/venv, path: /opt/ascend-stack, release: 9.0.0, user: ops}
  steps:
    cann:
      chip: a2
      packages: {nnal: Ascend-cann-nnal_9.0.0_linux-aarch64.run, ops: Ascend-cann-910b-ops_9.0.0_linux-aarch64.run, toolkit: Ascend-cann-toolkit_9.0.0_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: root
    driver:
      account: true
      driver: {file: Ascend-hdk-910b-npu-driver_25.5.1_linux-aarch64.run, version: 25.5.1}
      files:
      - {content: 24c514697673, path: /apt_hold, wanted: true}
      firmware: {file: Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run, version: 7.8.0.6.201}
      group: HwHiAiUser
      install: true
      users: [ops]
    env_scripts:
      files:
      - {content: 80c51dc5b1d9, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/set_env.sh}
      - {content: 0f39f07e0f0f, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/env_setup.sh}
      - {content: 3067ba838464, mode: '0644', path: /opt/ascend-stack/releases/9.0.0/lib/module.tcl}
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
      user_files:
      - {content: a0f30fdfba5e, path: /hook, wanted: true}
      - {content: 26e9723bad6a, path: /kernel, wanted: true}
    frameworks:
      environment:
        inputs:
          frameworks: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ipykernel, mindspore==2.9.0, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0, torch_npu==2.8.0.post4,
            tornado]
          requirements: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ipykernel, mindspore==2.9.0, ml-dtypes, numpy<2, pathlib2, 'protobuf>=3.20,<3.21', psutil, pypto==0.2.0, pyyaml, requests, scipy, setuptools, sympy, torch==2.8.0,
            torch_npu==2.8.0.post4, tornado]
        lock: default-aarch64-python3.11-glibc2.36-19c2e4cb.txt
        name: default
        number: 1
        python: /usr/bin/python3
        python_line: '3.11'
        uv:
          sha256: [58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28, 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77, 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086]
          version: 0.13.15
      te: true
    hccn:
      ports:
      - {address: 10.20.0.50, chip: 0, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.51, chip: 1, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.52, chip: 2, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.53, chip: 3, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.54, chip: 4, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.55, chip: 5, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.56, chip: 6, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.57, chip: 7, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.58, chip: 8, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.59, chip: 9, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.60, chip: 10, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.61, chip: 11, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.62, chip: 12, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.63, chip: 13, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.64, chip: 14, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
      - {address: 10.20.0.65, chip: 15, netmask: 255.255.0.0, subnet: 10.20.0.0/16}
    health: {tools: true}
    mpi: {source: mpich-4.2.3.tar.gz}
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
      checks: [torch, mindspore, pypto, mpi]
      compute: true
      due: true
      mode: npu
      reuse: true
      timeout: 120
  verify:
    checks: [torch, mindspore, pypto, mpi]
    compute: true
    due: true
    mode: npu
    reuse: true
    timeout: 120
no root:
  artifacts:
  - {name: Ascend-cann-toolkit_9.0.0_linux-aarch64.run, sha256: c6e4c1332209fc04d92c7dd36acdb422536d15628c47b35cfc9338bf4f6eb0ae, size_mb: 1400, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-toolkit_9.0.0_linux-aarch64.run',
    zip_name: Ascend-cann-toolkit_9.0.0_linux-aarch64.zip, zip_sha256: d7b1fd32d60f46735b8bebed8c6238071493f8f62c385e6d7946d23a65c9780e}
  - {name: Ascend-cann-910b-ops_9.0.0_linux-aarch64.run, size_mb: 2500, url: 'https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.0/Ascend-cann-910b-ops_9.0.0_linux-aarch64.run', zip_name: Ascend-cann-910b-ops_9.0.0_linux-aarch64.zip,
    zip_sha256: 4e8a11ee0f2482c9254eb31acee42a781e0def49ce25b497b407a63a46aa2425}
  - {name: json-3.11.3.tar.gz, sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3/json-3.11.3.tar.gz'}
  - {name: libboundscheck-v1.1.16.tar.gz, sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c, size_mb: 20, url: 'https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16/libboundscheck-v1.1.16.tar.gz'}
  package_manager: apt
  report:
    changes: ['CANN toolkit: absent -> 9.0.0', 'CANN ops: absent -> for a2', 'environment default: absent -> build 1, from default-aarch64-python3.11-glibc2.36-4c42065c.txt, which is yet to be resolved', 'Python packages: absent -> absl-py attrs
        cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil pyyaml requests scipy setuptools sympy tornado numpy protobuf>=3.20,<3.21', 'torch: absent -> 2.8.0', 'torch_npu: absent -> 2.8.0.post4', 'pypto: absent -> 0.2.0', 'te and topi:
        unknown -> CANN''s, if they then differ', 'json-3.11.3.tar.gz: absent -> in place', 'libboundscheck-v1.1.16.tar.gz: absent -> in place', 'PTO-ISA: absent -> the first that suits PyPTO of: CANN, pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz',
      'ascend-health: absent -> ours', 'set_env.sh: absent -> ours', 'env_setup.sh: absent -> ours', 'lib/module.tcl: absent -> ours', 'bin/ascend-health: absent -> ours', 'bin/ascend-diagnose: absent -> ours', 'lib/npu_smi.py: absent -> ours',
      'lib/softmax_check.py: absent -> ours', 'lib/mpi_check.py: absent -> ours', 'bin/ascend-idle-chips: absent -> ours', 'bin/ascend-chips: absent -> ours', 'active stack: absent -> 9.0.0', 'softmax: unverified -> checked on the NPU']
    fetches: [Ascend-cann-toolkit_9.0.0_linux-aarch64.run, Ascend-cann-910b-ops_9.0.0_linux-aarch64.run, json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
    status: unverified
    targets: {cann: 9.0.0, pypto: 0.2.0, python: 3.11.2, torch: 2.8.0, torch_npu: 2.8.0.post4}
    verification:
      mode: none
      unverified: [chip 0, chip 1, pypto]
    versions: {chip: a2, chip_count: 2, driver: 25.5.1, firmware: 7.8.0.6.201}
  stack: {cann_home: /usr/local/Ascend/cann-9.0.0, environment: /home/ops/ascend-stack/releases/9.0.0/builds/1/venv, path: /home/ops/ascend-stack, release: 9.0.0, user: ops}
  steps:
    cann:
      chip: a2
      packages: {ops: Ascend-cann-910b-ops_9.0.0_linux-aarch64.run, toolkit: Ascend-cann-toolkit_9.0.0_linux-aarch64.run}
      prefix: /usr/local/Ascend
      python: /usr/bin/python3
      user: ops
    env_scripts:
      files:
      - {content: ad6992c021f7, mode: '0644', path: /home/ops/ascend-stack/releases/9.0.0/set_env.sh}
      - {content: aa6f7b26fcf8, mode: '0644', path: /home/ops/ascend-stack/releases/9.0.0/env_setup.sh}
      - {content: 8400e3de6ca1, mode: '0644', path: /home/ops/ascend-stack/releases/9.0.0/lib/module.tcl}
      - {content: c33b790eb873, mode: '0755', path: /home/ops/ascend-stack/releases/9.0.0/bin/ascend-health}
      - {content: 90ec30eb3da6, mode: '0755', path: /home/ops/ascend-stack/releases/9.0.0/bin/ascend-diagnose}
      - {content: d343aa7a2f81, mode: '0644', path: /home/ops/ascend-stack/releases/9.0.0/lib/npu_smi.py}
      - {content: 971fb78042ec, mode: '0644', path: /home/ops/ascend-stack/releases/9.0.0/lib/softmax_check.py}
      - {content: ba87ac3b50d5, mode: '0644', path: /home/ops/ascend-stack/releases/9.0.0/lib/mpi_check.py}
      - {content: a39efa3b4a95, mode: '0755', path: /home/ops/ascend-stack/releases/9.0.0/bin/ascend-idle-chips}
      - {content: 475e041fef1a, mode: '0755', path: /home/ops/ascend-stack/releases/9.0.0/bin/ascend-chips}
      links:
      - {path: /home/ops/ascend-stack/current, target: releases/9.0.0}
      - {path: /home/ops/ascend-stack/set_env.sh, target: current/set_env.sh}
      - {path: /home/ops/ascend-stack/env_setup.sh, target: current/env_setup.sh}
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
      - {path: /home/ops/ascend-stack/third_party/json-3.11.3.tar.gz, source: /home/ops/ascend-stack/cache/json-3.11.3.tar.gz}
      - {path: /home/ops/ascend-stack/third_party/libboundscheck-v1.1.16.tar.gz, source: /home/ops/ascend-stack/cache/libboundscheck-v1.1.16.tar.gz}
      path: /home/ops/ascend-stack/third_party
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
