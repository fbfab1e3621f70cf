---
# What is published about each release. docs/support.md explains the keys; ascend_catalog is merged over this file.
# No address or digest here was checked against the vendor's host. A file that a release does not list gets an
# address from the pattern, and is then marked as inferred.

sources:
  deployer: Huawei's Python package ascend-deployer, releases 6.0rc2.post0 to 26.0.0
  guide: Huawei's CANN installation guide for the release
  images: github.com/Ascend/cann-container-image
  index: the names of the wheels on the public package index; make test-index holds the catalog to them
  mind-cluster: github.com/Ascend/mind-cluster, the release notes of 26.0.0 and 26.1.0
  mindie: gitcode.com/Ascend/release-management, MindIE/26.0.0/release.md, which gives 8.5.1 the drivers of 8.5.0
  ms-docs: github.com/mindspore-ai/docs, the release list
  ms-wheel: the MindSpore wheel's metadata and run_check/_check_version.py
  notes: CANN's release notes, in github.com/hicann/release-management and on hiascend.com
  pypto: github.com/hicann/pypto, its installation guide and tools/prepare_env.sh
  spack: gitcode.com/cann/cann-spack-package
  standalone: github.com/astral-sh/python-build-standalone, with the digests that pbs-installer 2026.12.15 lists
  torch-compat: github.com/Ascend/pytorch, COMPATIBILITY.en.md
  torch-notes: github.com/Ascend/pytorch, release_notes.md of the releases 7.3.0, 26.0.0, 26.1.0 and 26.2.0
  torch-tags: github.com/Ascend/pytorch, the version that each release's tag or branch builds
  torch-wheel: the wheel's own name and metadata
  user-report: a user's public notes; weaker than the others
  vllm-ascend: github.com/vllm-project/vllm-ascend, its versioning policy, Dockerfiles and tags
  vllm-metadata: the metadata of the wheels and source archives of vllm and vllm-ascend on the public package index

default_cann: "9.0.0"
cpu: {torch: "2.13.0", pypto: "0.2.0", mindspore: "2.10.0"}

patterns:
  mpich: https://www.mpich.org/static/downloads/{version}/mpich-{version}.tar.gz
  cann: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%20{version}
  hdk: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Ascend%20HDK/Ascend%20HDK%20{version}
  mind_cluster: https://gitcode.com/Ascend/mind-cluster/releases/download/v{version}
  pto_isa: https://github.com/hw-native-sys/pto-isa/archive/{commit}.tar.gz

# What CANN's own Python code imports.
cann_python:
  packages: [absl-py, attrs, cffi, cloudpickle, cython, decorator, ml-dtypes, pathlib2, psutil, pyyaml,
             requests, scipy, setuptools, sympy, tornado]
  protobuf: protobuf>=3.20,<3.21
  numpy2_from: "9.0.0"
  sources: [images, notes]

hdk:
  "24.1.rc3": {firmware: "7.5.0.1.129", firmware_range: ["7.0.0", "7.5.99"], sources: [user-report]}
  "24.1.0": {firmware: "7.5.0.3.220", sources: [user-report]}
  "24.1.0.3": {firmware: "7.5.0.5.220", sources: [user-report]}
  "25.0.rc1.1": {firmware: "7.7.0.1.231", firmware_range: ["7.0.0", "7.7.99"], sources: [user-report]}
  "25.0.rc1.3": {firmware: "7.7.0.3.228", sources: [user-report]}
  "25.2.0": {firmware: "7.7.0.6.236", sources: [user-report]}
  "25.3.rc1": {firmware: "7.8.0.2.212", firmware_range: ["7.0.0", "8.9.9"], url_seen: true, sources: [pypto]}
  "25.5.0": {firmware: "7.8.0.5.216", sources: [user-report]}
  "25.5.1": {firmware: "7.8.0.6.201", sources: [user-report]}
  "25.5.2": {firmware: "7.8.0.7.220", firmware_range: ["7.0.0", "8.9.9"], sources: [user-report]}
  "25.7.rc1": {firmware: "9.0.0.100.200", sources: [user-report]}
  "25.7.rc1.6": {firmware: "9.0.0.105.229", sources: [user-report]}
  "25.7.rc1.10": {firmware: "9.0.0.110.220", sources: [user-report]}
  "26.0.rc1": {firmware: "9.0.0.0.205", sources: [user-report]}
  "26.1.0": {firmware: "9.0.0.6.200", sources: [user-report]}
  "26.1.1": {firmware: "9.0.0.9.220", sources: [user-report]}

# torch's own wheels, by its first two numbers. Sources: index, torch-wheel.
torch:
  "1.11": {python: ["3.7", "3.10"]}
  "2.0": {python: ["3.8", "3.11"]}
  "2.1": {python: ["3.8", "3.11"]}
  "2.2": {python: ["3.8", "3.12"]}
  "2.3": {python: ["3.8", "3.12"]}
  "2.4": {python: ["3.8", "3.12"]}
  "2.5": {python: ["3.9", "3.12"], python_on: {x86_64: ["3.9", "3.13"]}}
  "2.6": {python: ["3.9", "3.13"], glibc: {aarch64: "2.28"}}
  "2.7": {python: ["3.9", "3.13"], glibc: {aarch64: "2.28", x86_64: "2.28"}}
  "2.8": {python: ["3.9", "3.13"], glibc: {aarch64: "2.28", x86_64: "2.28"}}
  "2.9": {python: ["3.10", "3.14"], glibc: {aarch64: "2.28", x86_64: "2.28"}}
  "2.10": {python: ["3.10", "3.14"], glibc: {aarch64: "2.28", x86_64: "2.28"}}
  "2.11": {python: ["3.10", "3.14"], glibc: {aarch64: "2.28", x86_64: "2.28"}}
  "2.12": {python: ["3.10", "3.14"], glibc: {aarch64: "2.28", x86_64: "2.28"}}
  "2.13": {python: ["3.10", "3.14"], glibc: {aarch64: "2.28", x86_64: "2.28"}}
  "2.14": {python: ["3.10", "3.14"], glibc: {aarch64: "2.28", x86_64: "2.28"}}

# A build often has wheels for fewer Pythons than its torch. Huawei states compatibility by `release`, its own number
# for the builds that came out together. 26.1.x stands for a build from that branch whose tag is not known.
torch_npu:
  "2.1.0rc1": {python: ["3.8", "3.10"], sources: [index]}
  "2.1.0": {python: ["3.8", "3.10"], sources: [index]}
  "2.1.0.post3": {python: ["3.8", "3.10"], sources: [index]}
  "2.1.0.post6": {python: ["3.8", "3.10"], sources: [index]}
  "2.1.0.post8": {python: ["3.8", "3.11"], sources: [index]}
  "2.1.0.post10": {python: ["3.8", "3.11"], sources: [index]}
  "2.1.0.post12": {release: "7.0.0", python: ["3.8", "3.11"], sources: [index, torch-tags]}
  "2.1.0.post13": {release: "7.1.0", python: ["3.8", "3.11"], sources: [index, torch-tags]}
  "2.1.0.post17": {release: "7.2.0", python: ["3.8", "3.11"], sources: [index, torch-tags]}
  "2.2.0": {python: ["3.8", "3.10"], sources: [index]}
  "2.2.0.post2": {python: ["3.8", "3.10"], sources: [index]}
  "2.3.1": {python: ["3.8", "3.10"], sources: [index]}
  "2.3.1.post2": {python: ["3.8", "3.11"], sources: [index]}
  "2.3.1.post4": {python: ["3.8", "3.11"], sources: [index]}
  "2.3.1.post5": {python: ["3.8", "3.11"], sources: [deployer]}
  "2.3.1.post6": {release: "7.0.0", python: ["3.8", "3.11"], sources: [index, torch-tags]}
  "2.4.0": {python: ["3.8", "3.11"], sources: [index]}
  "2.4.0.post2": {python: ["3.8", "3.11"], sources: [index]}
  "2.4.0.post3": {python: ["3.8", "3.11"], sources: [deployer]}
  "2.4.0.post4": {release: "7.0.0", python: ["3.8", "3.11"], sources: [index, torch-tags]}
  "2.5.1": {release: "7.0.0", python: ["3.9", "3.11"], sources: [index, torch-tags]}
  "2.5.1.post1": {release: "7.1.0", python: ["3.9", "3.11"], sources: [index, torch-tags]}
  "2.6.0": {release: "7.1.0", python: ["3.9", "3.11"], sources: [index, torch-tags]}
  "2.6.0.post3": {release: "7.2.0", python: ["3.9", "3.11"], sources: [index, torch-tags]}
  "2.6.0.post5": {release: "7.3.0", python: ["3.9", "3.12"], sources: [index, torch-tags]}
  "2.6.0.post6": {release: "7.3.1", python: ["3.9", "3.12"], sources: [deployer, torch-tags]}
  "2.7.1": {release: "7.2.0", python: ["3.9", "3.11"], sources: [index, torch-tags]}
  "2.7.1.post2": {release: "7.3.0", python: ["3.9", "3.12"], sources: [index, torch-tags]}
  "2.7.1.post3": {release: "7.3.1", sources: [torch-tags]}
  "2.7.1.post4": {release: "26.0.0", python: ["3.9", "3.13"], sources: [index, torch-tags]}
  "2.7.1.post6": {release: "26.0.1", python: ["3.9", "3.13"], sources: [index, torch-tags]}
  "2.7.1.post8": {release: "26.1.0", python: ["3.9", "3.13"], sources: [index, torch-tags]}
  "2.7.1.post10": {release: "26.1.x", python: ["3.9", "3.13"], sources: [index, torch-tags]}
  "2.7.1.post11": {release: "26.2.0", python: ["3.9", "3.13"], sources: [index, torch-notes]}
  "2.8.0": {release: "7.2.0", python: ["3.9", "3.11"], sources: [index, torch-tags]}
  "2.8.0.post2": {release: "7.3.0", python: ["3.9", "3.12"], sources: [index, torch-tags]}
  "2.8.0.post3": {release: "7.3.1", sources: [torch-tags]}
  "2.8.0.post4": {release: "26.0.0", python: ["3.9", "3.13"], sources: [index, torch-tags]}
  "2.8.0.post5": {release: "26.0.1", python: ["3.9", "3.13"], sources: [index, torch-tags]}
  "2.9.0": {release: "7.3.0", python: ["3.10", "3.12"], sources: [index, torch-tags]}
  "2.9.0.post1": {release: "7.3.1", sources: [torch-tags]}
  "2.9.0.post2": {release: "26.0.0", python: ["3.10", "3.13"], sources: [index, torch-tags]}
  "2.9.0.post4": {release: "26.0.1", python: ["3.10", "3.13"], sources: [index, torch-tags]}
  "2.9.0.post6": {release: "26.1.0", python: ["3.10", "3.13"], sources: [index, torch-tags]}
  "2.9.0.post8": {release: "26.1.x", python: ["3.10", "3.13"], sources: [index, torch-tags]}
  "2.9.0.post9": {release: "26.2.0", python: ["3.10", "3.14"], sources: [index, torch-notes]}
  "2.9.1": {python: ["3.10", "3.13"], sources: [index]}
  "2.10.0": {release: "26.0.0", python: ["3.10", "3.13"], sources: [index, torch-tags]}
  "2.10.0.post2": {release: "26.0.1", python: ["3.10", "3.13"], sources: [index, torch-tags]}
  "2.10.0.post4": {release: "26.1.0", python: ["3.10", "3.13"], sources: [index, torch-tags]}
  "2.10.0.post6": {release: "26.1.x", python: ["3.10", "3.12"], python_on: {x86_64: ["3.10", "3.11"]},
                   sources: [index, torch-tags]}
  "2.10.0.post7": {release: "26.2.0", python: ["3.10", "3.14"], sources: [index, torch-notes]}
  "2.11.0": {release: "26.1.0", python: ["3.10", "3.13"], sources: [index, torch-tags]}
  "2.11.0.post2": {release: "26.1.x", python: ["3.10", "3.13"], sources: [index, torch-tags]}
  "2.11.0.post3": {release: "26.2.0", python: ["3.10", "3.14"], sources: [index, torch-notes]}
  "2.12.0": {release: "26.1.0", python: ["3.10", "3.13"], sources: [index, torch-tags]}
  "2.12.0.post2": {release: "26.1.x", python: ["3.10", "3.13"], sources: [index, torch-tags]}
  "2.12.0.post3": {release: "26.2.0", python: ["3.10", "3.14"], sources: [index, torch-notes]}
  "2.13.0": {release: "26.2.0", python: ["3.10", "3.14"], sources: [index, torch-notes]}
  "2.14.0": {release: "26.2.0", python: ["3.10", "3.14"], sources: [index, torch-notes]}

# From this torch on, the package index's wheel is the CUDA build, so +cpu is asked for. Source: torch-wheel.
cpu_build_from: {x86_64: "0", aarch64: "2.11.0"}
# Asked for such a build where pip's own sources have none.
cpu_index: https://download.pytorch.org/whl/cpu

# It resolves and installs the environments. The digests are of its manylinux wheels for x86_64 and aarch64.
uv:
  version: "0.13.15"
  sha256:
    - 58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28
    - 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77
    - 7f8d136d62775710dbcf4b00b784ffbee59151d6f6a68e5dc832505290fb4086
  sources: [index]

vllm:
  # Where the makers' table names a build that their package does not ask for, the package counts.
  releases:
    "0.11.0":
      vllm: "0.11.0"
      cann: "8.3.RC2"
      torch_npu: "2.7.1"
      python: ["3.9", "3.11"]
      with_torch: {torchvision: "0.22.1"}
      wheels: {a2: "2.24", a3: "2.24"}  # the makers' A3 image has the same build
    "0.13.0":
      vllm: "0.13.0"
      cann: "8.5.0"
      torch_npu: "2.8.0.post2"
      triton_ascend: "3.2.0"
      python: ["3.10", "3.11"]
      with_torch: {torchvision: "0.23.0"}
      wheels: {a2: "2.24"}
      commit: 6281c1207a7a499e9f23a42b3a1e7027469f2b10
    "0.18.0":
      vllm: "0.18.0"
      cann: "8.5.1"
      torch_npu: "2.9.0"
      triton_ascend: "3.2.0"
      python: ["3.10", "3.11"]
      with_torch: {torchvision: "0.24.0", torchaudio: "2.9.0"}
      wheels: {a2: "2.24"}
      commit: e18643f8a4d5bd9990727654318ad069ea0b56e2
    "0.23.0":
      vllm: "0.23.0"
      cann: "9.1.0"
      torch_npu: "2.10.0.post4"
      triton_ascend: "3.2.2"
      python: ["3.10", "3.12"]
      with_torch: {torchvision: "0.25.0", torchaudio: "2.10.0"}
      wheels: {a2: "2.34"}
    "0.23.0.post1":
      vllm: "0.23.0"
      cann: "9.1.0"
      torch_npu: "2.10.0.post4"
      triton_ascend: "3.2.2"
      python: ["3.10", "3.12"]
      with_torch: {torchvision: "0.25.0", torchaudio: "2.10.0"}
      requires: [cmake>=3.26, decorator, einops, numpy, packaging, pip, pybind11, pyyaml, regex, scipy, pandas,
                 psutil, setuptools>=64, setuptools-scm>=8, torch==2.10.0, torch-npu==2.10.0.post4,
                 torchvision==0.25.0, torchaudio==2.10.0, triton-ascend==3.2.2, wheel, xgrammar>=0.1.30, pandas-stubs,
                 compressed_tensors>=0.11.0, msgpack, quart, numba, memfabric_hybrid==1.2.0, memcache_hybrid==1.2.0,
                 arctic-inference==0.1.1, transformers==5.5.4, fastapi<0.124.0]
  archives:  # the index's
    vllm-0.11.0.tar.gz: f435a64c24e9c4178d657a76f8edd8548ddc444012f7d06a9f79ac3a6392bfae
    vllm-0.13.0.tar.gz: 4ad43db45fef37114b550d03a4f423fb3fa3a31d8bc09ee810ef8b9cdcd4b5fe
    vllm-0.18.0.tar.gz: 9a1bee091db8dbb4664a2a09cd9c61912e9912a44af1ce12b8593a231d05971c
    vllm-0.23.0.tar.gz: 760269db3d9611e12e524681df1bca0977d5d2f5fcb4481cc34d33efc4ae7ff5
    vllm_ascend-0.11.0.tar.gz: 795a004fb28148cf273234671a03284b27fa18768b930dbc2e2d90f60f87bfd9
    vllm_ascend-0.23.0.tar.gz: a58db76eaffcf328b13b315a0db3a57d381a8947d01057ddcefe4ad02372b242
    vllm_ascend-0.23.0.post1.tar.gz: a3b9f4a5dd7aa50c37e03d1f35937c4ae5aeacc49b734cac74d59ce5757738e1
  repository: https://github.com/vllm-project/vllm-ascend.git
  soc: {a2: ascend910b1, a3: ascend910_9391}
  # What building vllm takes, and two that are asked for without the limits that others put on them.
  packages: [jinja2, ninja, "setuptools>=77.0.3,<80", setuptools-rust, setuptools-scm>=8, wheel,
             opencv-python-headless, protobuf]
  ignored:
    # All but the last belong to the CUDA build. vllm's OpenCV needs numpy 2, which the plugin or its Triton rules out.
    vllm: [apache-tvm-ffi, fastsafetensors, flashinfer-cubin, flashinfer-python, humming-kernels, numba,
           nvidia-cudnn-frontend, nvidia-cutlass-dsl, quack-kernels, ray, tilelang, tokenspeed-mla, torch, torchaudio,
           torchvision, xformers, opencv-python-headless]
    vllm-ascend: [arctic-inference]  # it has no wheel, and builds only against another torch
    triton-ascend: [triton]  # it has the same files itself
    xgrammar: [triton]
  sources: [vllm-ascend, vllm-metadata]

pypto:
  python: ["3.9", "3.12"]
  oldest: "0.1.2"  # earlier ones have another kernel API, which the softmax check cannot use
  bundled_from: "9.1.0"
  bundled_requires: ["pybind11>=2.13.6"]  # CANN's own PyPTO compiles its extension when it is first imported
  # By wheel version, and for CANN's own. Source: pypto, docs/zh/install/prepare_environment.md of v9.1.0 and r0.2.0.
  oldest_driver: {bundled: "25.5.1", "0.2.0": "25.2.0"}
  sources: [index, pypto]

mindspore:
  # The CANN lines that each release's own check accepts; 8.1 calls itself 7.7 there. Source: ms-wheel.
  accepts:
    "2.7.0": ["8.1", "8.2"]
    "2.7.1": ["8.2", "8.3"]
    "2.7.2": ["8.5"]
    "2.8.0": ["8.2", "8.3", "8.5"]
    "2.9.0": ["8.2", "8.3", "8.5", "9.0"]
    "2.10.0": ["8.2", "8.3", "8.5", "9.0", "9.1"]
  # Released together, the preferred one first. Source: ms-docs.
  paired:
    "7.0.0": ["2.2.14", "2.2.13", "2.2.12", "2.2.11", "2.2.10"]
    "8.0.RC2": ["2.3.1", "2.3.0"]
    "8.0.RC3": ["2.4.1", "2.4.0"]
    "8.0.0": ["2.5.0", "2.4.10"]
    "8.1.RC1": ["2.6.0"]
    "8.3.RC1": ["2.7.1"]
    "8.5.0": ["2.7.2"]
    "9.0.0": ["2.9.0"]
  # Sources: index from 2.7.0 on; before that, ms-docs and deployer.
  python:
    "2.2.10": ["3.7", "3.9"]
    "2.2.11": ["3.7", "3.9"]
    "2.2.12": ["3.7", "3.9"]
    "2.2.13": ["3.7", "3.9"]
    "2.2.14": ["3.7", "3.9"]
    "2.3.0": ["3.8", "3.10"]
    "2.3.1": ["3.8", "3.10"]
    "2.4.0": ["3.9", "3.11"]
    "2.4.1": ["3.9", "3.11"]
    "2.4.10": ["3.9", "3.11"]
    "2.5.0": ["3.9", "3.11"]
    "2.6.0": ["3.9", "3.11"]
    "2.7.0": ["3.9", "3.11"]
    "2.7.1": ["3.9", "3.11"]
    "2.7.2": ["3.9", "3.12"]
    "2.8.0": ["3.9", "3.12"]
    "2.9.0": ["3.9", "3.12"]
    "2.10.0": ["3.10", "3.12"]
  on_index_from: "2.7.0"  # Source: index.
  numpy2_from: "2.10.0"
  requires:
    "2.10.0": ["protobuf>=7.34.1"]

# For a node that has no suitable Python, the preferred minor version first.
python:
  glibc: "2.17"
  builds:
    "3.11.18":
      url: https://github.com/astral-sh/python-build-standalone/releases/download/20261215
      files:
        cpython-3.11.18+20261215-aarch64-unknown-linux-gnu-install_only_stripped.tar.gz:
          d7724ebe89a9e37ebd1e973f618c691dc434dd588994b41847215689a2e3bba0
        cpython-3.11.18+20261215-x86_64-unknown-linux-gnu-install_only_stripped.tar.gz:
          5f30d27b1b62ad31d6a229d8da25a8d331fecde5ee64f8aef0ed53be0dadd0a3
    "3.10.22":
      url: https://github.com/astral-sh/python-build-standalone/releases/download/20261009
      files:
        cpython-3.10.22+20261009-aarch64-unknown-linux-gnu-install_only_stripped.tar.gz:
          ecbe978a7ecbeb3a9aed67bb5d161180701513b4fa8101037b2a3f1ac11e96be
        cpython-3.10.22+20261009-x86_64-unknown-linux-gnu-install_only_stripped.tar.gz:
          caa66b308e10f35b8114054df7d927903f971f631cfa3237b84c40d5d5f35549
    "3.12.16":
      url: https://github.com/astral-sh/python-build-standalone/releases/download/20261215
      files:
        cpython-3.12.16+20261215-aarch64-unknown-linux-gnu-install_only_stripped.tar.gz:
          377068f63325422b75679c9c1b3f9a73d5630ea545b289cfe4bc6b969dfd1c20
        cpython-3.12.16+20261215-x86_64-unknown-linux-gnu-install_only_stripped.tar.gz:
          482ab7e324d42b0701f9ae88a8a86e9591b84a9a89d69e91d760796474609aad
    "3.13.18":
      url: https://github.com/astral-sh/python-build-standalone/releases/download/20261215
      files:
        cpython-3.13.18+20261215-aarch64-unknown-linux-gnu-install_only_stripped.tar.gz:
          6ba18019c976442543df14609e3c8d32943a85dff417900cea3fc9290a61748d
        cpython-3.13.18+20261215-x86_64-unknown-linux-gnu-install_only_stripped.tar.gz:
          ff74eb4cbfedf13968cb04545b4626bbcd1c05bf976f7dbaa625cb5143ef44b7
    "3.9.25":
      url: https://github.com/astral-sh/python-build-standalone/releases/download/20251031
      files:
        cpython-3.9.25+20251031-aarch64-unknown-linux-gnu-install_only_stripped.tar.gz:
          2f17406709afd0f07674dd3ce92a4b23c6adf8baac3f402555d192e0f3333bef
        cpython-3.9.25+20251031-x86_64-unknown-linux-gnu-install_only_stripped.tar.gz:
          fe04e8b27bd69ca2144fc542428f8b9b5287b6a2e45516a4acfe2c2bc3102773
    "3.14.11":
      url: https://github.com/astral-sh/python-build-standalone/releases/download/20261215
      files:
        cpython-3.14.11+20261215-aarch64-unknown-linux-gnu-install_only_stripped.tar.gz:
          0d5e1d3b73331d78d11d2d8653f20fb6efb1ac2fac62845cd7fdd87dc2da2758
        cpython-3.14.11+20261215-x86_64-unknown-linux-gnu-install_only_stripped.tar.gz:
          af8720bd1e0d71d84f3da6cbf0d8ac93fc1bc381e868f173c880a3f134bd0b19
  sources: [standalone]

# Source: pypto.
third_party:
  json-3.11.3.tar.gz:
    url: https://gitcode.com/cann-src-third-party/json/releases/download/v3.11.3
    sha256: 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406
  libboundscheck-v1.1.16.tar.gz:
    url: https://gitcode.com/cann-src-third-party/libboundscheck/releases/download/v1.1.16
    sha256: aee8368ef04a42a499edd5bfebce529e7f32dd138bfed383d316e48af4e45d2c

# Wheels that the public index lacks, by folder. Source: deployer.
wheels:
  https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/5.0.0:
    torch-2.1.0+cpu-cp38-cp38-linux_x86_64.whl: 9e5cfd931a65b38d222755a45dabb53b836be31bc620532bc66fee77e3ff67dc
    torch-2.1.0+cpu-cp39-cp39-linux_x86_64.whl: 86cc28df491fa84738affe752f9870791026565342f69e4ab63e5b935f00a495
    torch-2.1.0+cpu-cp310-cp310-linux_x86_64.whl: 5077921fc2b54e69a534f3a9c0b98493c79a5547c49d46f5e77e42da3610e011
    torch-2.1.0+cpu-cp311-cp311-linux_x86_64.whl: 5954924ce74bc7e6a6c811e3fa4bdda9936d9889f6369fd068420c444bfd1cae
  https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages:
    torch-2.6.0+cpu-cp39-cp39-linux_x86_64.whl: b68274aeb4047ba8c73e903f0621e2a4adb54ad5282b0845689c3e1dcd2e2546
    torch-2.6.0+cpu-cp310-cp310-linux_x86_64.whl: 35a9e78b7e4096968b54c1a198687b981569c50ae93e661aa430f9fd208da102
    torch-2.6.0+cpu-cp311-cp311-linux_x86_64.whl: 5b6ae523bfb67088a17ca7734d131548a2e60346c622621e4248ed09dd0790cc
    torch-2.7.1+cpu-cp39-cp39-manylinux_2_28_x86_64.whl: d205cac087d60bc176bdc0b63a1d00dc7a4ee5ac76fd20a2ca318ac65674167e
    torch-2.7.1+cpu-cp310-cp310-manylinux_2_28_x86_64.whl: 1f04a373a3f643821f721da9898ef77dce73b5b6bfc64486f0976f7fb5f90e83
    torch-2.7.1+cpu-cp311-cp311-manylinux_2_28_x86_64.whl: a1684793e352f03fa14f78857e55d65de4ada8405ded1da2bf4f452179c4b779
    torch-2.8.0+cpu-cp39-cp39-manylinux_2_28_x86_64.whl: bda4f93d64dcd9ae5d51844bbccc6fcb7d603522bcc95d256b5fe3bdb9dccca3
    torch-2.8.0+cpu-cp310-cp310-manylinux_2_28_x86_64.whl: 16d75fa4e96ea28a785dfd66083ca55eb1058b6d6c5413f01656ca965ee2077e
    torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl: cb06175284673a581dd91fb1965662ae4ecaba6e5c357aa0ea7bb8b84b6b7eeb
  https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch730:
    torch-2.6.0+cpu-cp312-cp312-linux_x86_64.whl: 59e78aa0c690f70734e42670036d6b541930b8eabbaa18d94e090abf14cc4d91
    torch-2.7.1+cpu-cp312-cp312-manylinux_2_28_x86_64.whl: 8f8b3cfc53010a4b4a3c7ecb88c212e9decc4f5eeb6af75c3c803937d2d60947
    torch-2.8.0+cpu-cp312-cp312-manylinux_2_28_x86_64.whl: cb9a8ba8137ab24e36bf1742cb79a1294bd374db570f09fc15a5e1318160db4e
    torch-2.9.0+cpu-cp310-cp310-manylinux_2_28_x86_64.whl: bd2a257e670ede9fc01c6d76dccdc473040913b8e9328169bf177dbdc38e2484
    torch-2.9.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl: add3e93ecc1eeaa6853f6a973ce60ffb3cb14ed2e80f5055e139b09385dce0a7
    torch-2.9.0+cpu-cp312-cp312-manylinux_2_28_x86_64.whl: 28f6eb31b08180a5c5e98d5bc14eef6909c9f5a1dbff9632c3e02a8773449349
  https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/MindX/OpenSource/python/packages/torch900:
    torch_npu-2.6.0.post6-cp39-cp39-manylinux_2_28_aarch64.whl: 1ad29b6feab98f7fffb52666c39000888bd756085b6210fecfa51e6e8921f3de
    torch_npu-2.6.0.post6-cp310-cp310-manylinux_2_28_aarch64.whl: 406ca50875eb330782c26cca166228714e7415ea81986e1be6581d6cb12f93d0
    torch_npu-2.6.0.post6-cp311-cp311-manylinux_2_28_aarch64.whl: 0847079eec21877df618aecdbcd4d12e5f06059f57f489f8856eafeb3d08d95f
    torch_npu-2.6.0.post6-cp312-cp312-manylinux_2_28_aarch64.whl: 35359a01cb9813a590e7c224e7de50272dafba2bf125b7fde3160a637faaaa91
    torch_npu-2.6.0.post6-cp39-cp39-manylinux_2_17_x86_64.manylinux2014_x86_64.whl: 662f293608416a7999ed8dce42862de8e2dde49f467b8d089b303cf1b1f77762
    torch_npu-2.6.0.post6-cp310-cp310-manylinux_2_17_x86_64.manylinux2014_x86_64.whl: 171bd4bb63b99f8e805c4333eac971441da9a40a65c63d8d5b05f2323f9c197f
    torch_npu-2.6.0.post6-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl: 6dcdb235498101c9d0e16924886103186e79d024ef7bbcdc8df6d4b186523352
    torch_npu-2.6.0.post6-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl: 183ec398b66b4cad3d0ccb199e56db4c3fe0c027f5fbac1be798f35a325d6463
    torch-2.10.0+cpu-cp310-cp310-manylinux_2_28_x86_64.whl: a280ffaea7b9c828e0c1b9b3bd502d9b6a649dc9416997b69b84544bd469f215
    torch-2.10.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl: b7cb1ec66cefb90fd7b676eac72cfda3b8d4e4d0cacd7a531963bc2e0a9710ab
    torch-2.10.0+cpu-cp312-cp312-manylinux_2_28_x86_64.whl: ee40b8a4b4b2cf0670c6fd4f35a7ef23871af956fecb238fbf5da15a72650b1d

# The roots of Huawei's signatures, by the sha256 of each certificate in DER. Source: deployer.
roots:
  Huawei-Integrity-Root-CA-G2: d73ef171395d67f346c899c010f132039070857ac96449ecb4456f0deef6bb80
  Huawei-Root-CA: a9d549e214c1f8a297079082c8ecf36bea539daba31c7d5688aabbc7ab9ccbc2

# The zips that hold a driver with its firmware, or the CANN installer of the same name. Source: deployer.
zips:
  Ascend-hdk-910b-npu_25.0.rc1.1_linux-aarch64.zip: 755b1d63381807f5c9a7a4916640aa6d828a3e7355e9afba0a23ded5df9c23a5
  Ascend-hdk-910b-npu_25.0.rc1.1_linux-x86-64.zip: 24360cf3d4823b6b1900a86eb61efdcee31f99e651d4b25162b641db1a1804d2
  Ascend-hdk-910b-npu_25.2.0_linux-aarch64.zip: 9629384df11289ea322eb4aa83cd52f65cc08945399a86af909c380e985be459
  Ascend-hdk-910b-npu_25.2.0_linux-x86-64.zip: 56f3fd37f7cc9a5ddb2a0205f0cd6a3145253d98186e50096408190ca16568fc
  Ascend-hdk-910b-npu_25.3.rc1_linux-aarch64.zip: 8bd5eba24ab456b5ddba1593e3161bc3981863b30ad2bdf73c8ad88e121c10c7
  Ascend-hdk-910b-npu_25.3.rc1_linux-x86-64.zip: 6428514cc4d900557a7e468687aa9740d4fc3bf52681e840743e2c526cceea3d
  Ascend-hdk-910b-npu_25.5.0_linux-aarch64.zip: fccdeb94591fd0e241ccbc679a3b6a84b386228c6f31a87b264d63dba6becb9d
  Ascend-hdk-910b-npu_25.5.0_linux-x86-64.zip: 5b95f52ff65772da7b5334f014329571f0bf7582a06ac995cb5d8c6bc54111a1
  Ascend-hdk-910b-npu_26.0.rc1_linux-aarch64.zip: c09dbd1b80f3655dbc26c1a3efb8d2742db1c6e03ca064f9248e9a998b25715f
  Ascend-hdk-910b-npu_26.0.rc1_linux-x86-64.zip: cea2efc3cffb6717b04106745cc45f65f56438e84a57bd22fc67feafa4b0f9f6
  Ascend-cann-toolkit_7.0.RC1_linux-aarch64.zip: c01e83724631e0e43614b1e3fe72762ffee2ac7662cbcf17110d7e40dd3715dd
  Ascend-cann-toolkit_7.0.RC1_linux-x86_64.zip: e95617e9b2ceb90c70a36bc55ce7dfd98eca599d304be8530eed6469ce296745
  Ascend-cann-kernels-910b_7.0.RC1_linux.zip: e7e12c493c3580f4c1682af46ec9b10a94801e5f6851c94acaf3418777eb4955
  Ascend-cann-toolkit_7.0.0_linux-aarch64.zip: 1ecf95941ed988e8baf267b78b135a759060b4eb3e8f67bbe669f79e9077f26d
  Ascend-cann-toolkit_7.0.0_linux-x86_64.zip: b724521764ad51ae2ae5ab4486f7e59688dc2573a67fa8c37808a2bed13902f1
  Ascend-cann-kernels-910b_7.0.0_linux.zip: a93f69cebf0374ef5249fa7275406896112ecf689194051d03318d3b319de70b
  Ascend-cann-toolkit_8.0.RC1_linux-aarch64.zip: 52ca5b11c5574239a1f53becd7822ad3e3aa66a71776bb9f16470d346e53fcc5
  Ascend-cann-toolkit_8.0.RC1_linux-x86_64.zip: 9a3c6228b671246e25bed92e0a93fe8eabf3767ad0d401839d9bd6f3ed5c7cac
  Ascend-cann-kernels-910b_8.0.RC1_linux.zip: 554ab348d7da6dfa5339b30ca1478370561a82cf4f024d0555a7f6a0cd9dc158
  Ascend-cann-toolkit_8.0.RC2_linux-aarch64.zip: 9a8d41a75df3bcecf940947802ad15d02f8edaf47c9b36e7c07d16ef11838f81
  Ascend-cann-toolkit_8.0.RC2_linux-x86_64.zip: 3d94b5aaca640c6b3bbdd80c87aeb8e95363663cb79e6dcf21b5675d9e07f291
  Ascend-cann-kernels-910b_8.0.RC2_linux.zip: 5ea6651b2c5bca797e0ebe81b1b14bed8c4c4fe1a6188c42e0c98ac1d3b1b832
  Ascend-cann-toolkit_8.0.RC3_linux-aarch64.zip: 872691b3734908536a7526fa14ff2b90bed81d38c38e9e6124ae447da6029471
  Ascend-cann-toolkit_8.0.RC3_linux-x86_64.zip: ebd57a94125427f26b858f39614c52fa718d78b9b8b61e6332e9aa698ce29895
  Ascend-cann-kernels-910b_8.0.RC3_linux-aarch64.zip: 10f1caed87b2fdb29f0a7806b714cd9ed0ee8a18f6153b7160858be744c3c61c
  Ascend-cann-kernels-910b_8.0.RC3_linux-x86_64.zip: a359e64f1a2143f37b01f8d15103e3d06c5e83a6ec311435155a39726bdaf36b
  Ascend-cann-toolkit_8.0.0_linux-aarch64.zip: 8926b10cc4a5c5bd9764ee245fdc809fa6b7237c6e92c8a4f02fb5b7f6f0a001
  Ascend-cann-toolkit_8.0.0_linux-x86_64.zip: 75bf653e2cc79af226f854df332aff421ff667807b0445c3e3c8bccb2efcfa0e
  Ascend-cann-kernels-910b_8.0.0_linux-aarch64.zip: f632dddc0aec75d31b5e72974dfdc5ea08731dc009fb52334a9a6ef694b98b82
  Ascend-cann-kernels-910b_8.0.0_linux-x86_64.zip: 5cd750ea5201f94f7b413a850fd1cc5fa17d532dc8359356eb4427ee1a5a6723
  Ascend-cann-toolkit_8.1.RC1_linux-aarch64.zip: 63813319aaacf446cc6971434acf77af581fb0ce69186ecb85ca0cce6b35ec15
  Ascend-cann-toolkit_8.1.RC1_linux-x86_64.zip: 019869bb0b63def11802cb12e95f45e2aa6a806dddd6353a80a09d1a6e8e46b4
  Ascend-cann-kernels-910b_8.1.RC1_linux-aarch64.zip: ffd407d2361466845c206a87d5a57a6390d649da04440bc426262833f18887d9
  Ascend-cann-kernels-910b_8.1.RC1_linux-x86_64.zip: ffd967426bf1688ea9dd44f4c6aefc883e340763b7b9a94ce603ce65f333a92e
  Ascend-cann-toolkit_8.2.RC1_linux-aarch64.zip: 5b06ca17f73c0a10978ba4d63c23e9dcf3a4b5ee902b7f842a69c250ef6ed045
  Ascend-cann-toolkit_8.2.RC1_linux-x86_64.zip: 8c9e7b8cc052e0ed21694949dc361d04621ca14eaaff1da4103ecac50dee4f74
  Ascend-cann-kernels-910b_8.2.RC1_linux-aarch64.zip: c93874922bb220f40be30090fd8d3eb14641f3e658ae7331e266c43bcfea421a
  Ascend-cann-kernels-910b_8.2.RC1_linux-x86_64.zip: 4365daf06ca94fc595b31a194489327fede37e6acfd7415027b9ba63ff630396
  Ascend-cann-toolkit_8.3.RC1_linux-aarch64.zip: 659adc6cea68c6ed60783c3b7af54b4221b113151c476f4f190796e9764d8c19
  Ascend-cann-toolkit_8.3.RC1_linux-x86_64.zip: 1a0d80a1cc2636be037a217e5b4cc32af880c69da0a03c33328abe58cb009ccb
  Ascend-cann-kernels-910b_8.3.RC1_linux-aarch64.zip: 426368a6f77273b9dbf88383408817d15f871c8b169291f638c7f3ab5b5e744d
  Ascend-cann-kernels-910b_8.3.RC1_linux-x86_64.zip: bd0d423fdd605852e91b3bb5139a6fadd8ac092c8f003daeae23e6ad756459cb
  Ascend-cann-toolkit_8.5.0_linux-aarch64.zip: 1f15fe6eb127d96327df5113d5242e9c193a65a9d18212eb297f320f74aa1d42
  Ascend-cann-toolkit_8.5.0_linux-x86_64.zip: 5637d98ef0974dd7fe848e8e341d62ff36c89cf47e929114f6a628f32072251a
  Ascend-cann-910b-ops_8.5.0_linux-aarch64.zip: feb53734b0eab515b34ffb0cd4ce2e2148f3c0d48cfd701eeaf042e19072742d
  Ascend-cann-910b-ops_8.5.0_linux-x86_64.zip: 4b15c8dc837f590f62c95a865c991a9ad81378a032bd47eaefb63585db6dc2b8
  Ascend-cann-A3-ops_8.5.0_linux-aarch64.zip: 272cfc8ce4395b1749ec7acc73710d7effb27baff7ca6229a62c0cfd0003f5ce
  Ascend-cann-A3-ops_8.5.0_linux-x86_64.zip: fafa328819f8a647cbab2176901e5c6c882b50a8f9281755d6ff290fb03710f7
  Ascend-cann-toolkit_9.0.0_linux-aarch64.zip: d7b1fd32d60f46735b8bebed8c6238071493f8f62c385e6d7946d23a65c9780e
  Ascend-cann-toolkit_9.0.0_linux-x86_64.zip: 899d3c9b025de694fd0b5337735fa7a0e435fdd49ae811aadb86edf1a12ad059
  Ascend-cann-910b-ops_9.0.0_linux-aarch64.zip: 4e8a11ee0f2482c9254eb31acee42a781e0def49ce25b497b407a63a46aa2425
  Ascend-cann-910b-ops_9.0.0_linux-x86_64.zip: dc21a7823a940e2ab04e624a808d28f43b7a62d3626e8443af38af0f58ddd5fb
  Ascend-cann-A3-ops_9.0.0_linux-aarch64.zip: 278550d22bbdd3ba74b5244c4246d7ede8feecfde8ba74f7af18848083fbcc07
  Ascend-cann-A3-ops_9.0.0_linux-x86_64.zip: 4ba3e4e9cb19fe19f94f4a687eed8fdbbfef214792a1b245b12ee081407af259
  Ascend-cann-kernels-310p_8.1.RC1_linux-aarch64.zip: 7e2a90ff6a149581fccc6bcf14f900758dd175f5d22e2586dc257b591b40273d
  Ascend-cann-kernels-310p_8.1.RC1_linux-x86_64.zip: bcc3b01888c176f4a863afee47ea55aea084c9b1e4fdb4b43bef844a805f9ca1
  Ascend-cann-kernels-310p_8.2.RC1_linux-aarch64.zip: 63fe694c38718f9fb16936201e7bd1cbfea8b931a2b752f0af679c71e3d108a3
  Ascend-cann-kernels-310p_8.2.RC1_linux-x86_64.zip: 200b2e6ae1472ad8c5a575aa787a584f3d76fc74b9d63ae564f419a9c223342c
  Ascend-cann-kernels-310p_8.3.RC1_linux-aarch64.zip: 7471eb605b99acba2a18afac9b887d62328e78721e9342db364208ffc485b95d
  Ascend-cann-kernels-310p_8.3.RC1_linux-x86_64.zip: 635b94a62fd9d475c7af939728c59a9a0f20150a9483fdc1a0d1c47d27bc3d43
  Ascend-cann-310p-ops_8.5.0_linux-aarch64.zip: bdfb2f7eb8d642d8d37f51cf7a8ee006e5ff9d9bc19fe8fcaeb2b8bc8d091a5a
  Ascend-cann-310p-ops_8.5.0_linux-x86_64.zip: 2ca6543e7019277520c98689c938dcc4e66d02c521a1d0f7bf2952dc24f1eb1b
  Ascend-cann-310p-ops_9.0.0_linux-aarch64.zip: b9f366cf434fbf8eaf8ce540981b045e3b6a6ebd0c5d4363e1ef7a5912107d60
  Ascend-cann-310p-ops_9.0.0_linux-x86_64.zip: 72df3e21615c7b46cefc898e7d1a92436c3c4a077f5887afafd93e3c39795a5a
  Ascend-hdk-310p-npu_25.0.rc1.1_linux-aarch64.zip: 9312b8f2c434b71902af98a3e2e02e2aa5e429c7d5f49c53566050ca5f8139cb
  Ascend-hdk-310p-npu_25.0.rc1.1_linux-x86-64.zip: 1425e408f4457c4ca042a350b93a0208df79df59db38b2c17297192b48635d19
  Ascend-hdk-310p-npu_25.2.0_linux-aarch64.zip: 356aed30b6bc5283c68b1abbd3a45c2d486062279d1d5c69ecff441c653cb278
  Ascend-hdk-310p-npu_25.2.0_linux-x86-64.zip: 90153f5365ece4b7af052f225b48c0809587ff3abd07e2a11a8f869d76421827
  Ascend-hdk-310p-npu_25.3.rc1_linux-aarch64.zip: d93e147fc4bbde985e42d55edac7dfaa9050b0c67d249406763f1a1165a88cdd
  Ascend-hdk-310p-npu_25.3.rc1_linux-x86-64.zip: 013b6144a08ce01d4f471ba3c7dcfef305c7b3b890da0a1c4f3650f34ba9d98b
  Ascend-hdk-310p-npu_25.5.0_linux-aarch64.zip: 1eb4105015df6fc3ae15159a7780992841e80ebf715efe48fd3769ce6bc658a6
  Ascend-hdk-310p-npu_25.5.0_linux-x86-64.zip: f1e106203c72beaa9e35af4ac27f416b86b3edc1f4e56906773964cc141d9976
  Ascend-hdk-310p-npu_26.0.rc1_linux-aarch64.zip: 1dc3252150c9b9469b312fec871277b4b022f3b526f9ecc9d127d7574675e0c2
  Ascend-hdk-310p-npu_26.0.rc1_linux-x86-64.zip: 797a86fed3797d347284c2638be0ee07568eb7d5b7f425e0363eafedd75a65bc
  Ascend-cann-kernels-310p_7.0.RC1_linux.zip: 7889da55d696ae2eea49abeb4285c5a2e930469157491a561cd36c86120d40ec
  Ascend-cann-kernels-310p_7.0.0_linux.zip: d94fb89d9b8aad5b162500d548d5ab2d32960327936bdb07e6b818b026ecfe1c
  Ascend-cann-kernels-310p_8.0.RC1_linux.zip: f87969102288fd20fde28f56bc490b5704a10cacfcf73e401d25c7d6cbacf110
  Ascend-cann-kernels-310p_8.0.RC2_linux.zip: c4f31e876e4f61c26e67dc0af1d4d0f07c1e29fff62eaea08459b7de021502a3
  Ascend-cann-kernels-310p_8.0.RC3_linux-aarch64.zip: a260e48000a45b9220f8bfdfda7214b69bb9ccfb05086e31a9b7d89c4b85a1a5
  Ascend-cann-kernels-310p_8.0.RC3_linux-x86_64.zip: ff118f1a67cffd4ede8a1be6a2c0f8b08485372600eac3f72b2ce270743b2b5a
  Ascend-cann-kernels-310p_8.0.0_linux-aarch64.zip: 29a4fcc3bb9e78b1cd399a02032d479b5a15c75d88fd921049085805fd69c50b
  Ascend-cann-kernels-310p_8.0.0_linux-x86_64.zip: 2b3452276972a102328c78baf36fd64c46af423967080f6f6615c3a073a7047e

cann:
  "7.0.RC1":
    drivers:
      paired: ["23.0.rc3"]
      sources: [deployer]
    torch_npu:
      versions: ["2.1.0rc1", "2.0.1", "1.11.0.post4"]
      sources: [deployer, torch-compat]
  "7.0.0":
    drivers:
      paired: ["23.0.0"]
      sources: [deployer]
    torch_npu:
      versions: ["2.1.0", "2.0.1.post1", "1.11.0.post8"]
      sources: [deployer, torch-compat]
  "8.0.RC1":
    drivers:
      paired: ["24.1.rc1"]
      sources: [deployer]
    torch_npu:
      versions: ["2.2.0", "2.1.0.post4", "1.11.0.post11", "2.1.0.post3"]
      sources: [deployer, torch-compat]
  "8.0.RC2":
    drivers:
      paired: ["24.1.rc2"]
      sources: [deployer]
    torch_npu:
      versions: ["2.3.1", "2.2.0.post2", "2.1.0.post6", "1.11.0.post14"]
      compatible: ["7.0.0", "7.1.0", "7.2.0"]
      sources: [deployer, torch-compat, torch-notes]
  "8.0.RC3":
    drivers:
      paired: ["24.1.rc3"]
      sources: [deployer]
    torch_npu:
      versions: ["2.4.0", "2.3.1.post2", "2.1.0.post8"]
      compatible: ["7.0.0", "7.1.0", "7.2.0"]
      sources: [deployer, torch-compat, torch-notes]
  "8.0.0":
    drivers:
      paired: ["24.1.0"]
      sources: [deployer]
    torch_npu:
      versions: ["2.4.0.post2", "2.3.1.post4", "2.1.0.post10"]
      compatible: ["7.0.0", "7.1.0", "7.2.0", "7.3.0"]
      sources: [deployer, torch-compat, torch-notes]
    files:
      Ascend-cann-nnal_8.0.0_linux-aarch64.run: null
      Ascend-cann-nnal_8.0.0_linux-x86_64.run: null
    file_sources: [images]
  "8.1.RC1.alpha001":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Milan-ASL/Milan-ASL%20V100R001C21B800TP034
    files:
      Ascend-cann-toolkit_8.1.RC1.alpha001_linux-aarch64.run: null
      Ascend-cann-toolkit_8.1.RC1.alpha001_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.1.RC1.alpha001_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.1.RC1.alpha001_linux-x86_64.run: null
    file_sources: [images]
  "8.1.RC1.alpha002":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Milan-ASL/Milan-ASL%20V100R001C21B800TP051
    files:
      Ascend-cann-toolkit_8.1.RC1.alpha002_linux-aarch64.run: null
      Ascend-cann-toolkit_8.1.RC1.alpha002_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.1.RC1.alpha002_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.1.RC1.alpha002_linux-x86_64.run: null
    file_sources: [images]
  "8.1.RC1":
    drivers:
      paired: ["25.0.rc1"]
      sources: [deployer]
    torch_npu:
      versions: ["2.5.1", "2.4.0.post4", "2.3.1.post6", "2.1.0.post12"]
      compatible: ["7.0.0", "7.1.0", "7.2.0", "7.3.0", "26.0.0"]
      sources: [deployer, torch-compat, torch-notes]
    files:
      Ascend-cann-toolkit_8.1.RC1_linux-aarch64.run: null
      Ascend-cann-toolkit_8.1.RC1_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.1.RC1_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.1.RC1_linux-x86_64.run: null
      Atlas-A3-cann-kernels_8.1.RC1_linux-aarch64.run: null
      Atlas-A3-cann-kernels_8.1.RC1_linux-x86_64.run: null
      Ascend-cann-kernels-310p_8.1.RC1_linux-aarch64.run: null
      Ascend-cann-kernels-310p_8.1.RC1_linux-x86_64.run: null
      Ascend-cann-nnal_8.1.RC1_linux-aarch64.run: null
      Ascend-cann-nnal_8.1.RC1_linux-x86_64.run: null
    file_sources: [images]
  "8.2.RC1.alpha001":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Milan-ASL/Milan-ASL%20V100R001C22B800TP013
    files:
      Ascend-cann-toolkit_8.2.RC1.alpha001_linux-aarch64.run: null
      Ascend-cann-toolkit_8.2.RC1.alpha001_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.2.RC1.alpha001_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.2.RC1.alpha001_linux-x86_64.run: null
      Ascend-cann-nnal_8.2.RC1.alpha001_linux-aarch64.run: null
      Ascend-cann-nnal_8.2.RC1.alpha001_linux-x86_64.run: null
    file_sources: [images]
  "8.2.RC1.alpha002":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Milan-ASL/Milan-ASL%20V100R001C22B800TP020
    files:
      Ascend-cann-toolkit_8.2.RC1.alpha002_linux-aarch64.run: null
      Ascend-cann-toolkit_8.2.RC1.alpha002_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.2.RC1.alpha002_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.2.RC1.alpha002_linux-x86_64.run: null
      Ascend-cann-nnal_8.2.RC1.alpha002_linux-aarch64.run: null
      Ascend-cann-nnal_8.2.RC1.alpha002_linux-x86_64.run: null
    file_sources: [images]
  "8.2.RC1.alpha003":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Milan-ASL/Milan-ASL%20V100R001C22B800TP052
    files:
      Ascend-cann-toolkit_8.2.RC1.alpha003_linux-aarch64.run: null
      Ascend-cann-toolkit_8.2.RC1.alpha003_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.2.RC1.alpha003_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.2.RC1.alpha003_linux-x86_64.run: null
      Atlas-A3-cann-kernels_8.2.RC1.alpha003_linux-aarch64.run: null
      Atlas-A3-cann-kernels_8.2.RC1.alpha003_linux-x86_64.run: null
      Ascend-cann-kernels-310p_8.2.RC1.alpha003_linux-aarch64.run: null
      Ascend-cann-kernels-310p_8.2.RC1.alpha003_linux-x86_64.run: null
      Ascend-cann-nnal_8.2.RC1.alpha003_linux-aarch64.run: null
      Ascend-cann-nnal_8.2.RC1.alpha003_linux-x86_64.run: null
    file_sources: [images]
  "8.2.RC1":
    default: {driver: "25.2.0", torch_npu: "2.6.0"}
    python: {range: ["3.7", "3.11"], sources: [guide]}
    drivers:
      paired: ["25.2.0"]
      sources: [deployer]
    torch_npu:
      versions: ["2.6.0", "2.5.1.post1", "2.1.0.post13", "2.1.0.post11", "2.3.1.post5", "2.4.0.post3"]
      compatible: ["7.0.0", "7.1.0", "7.2.0", "7.3.0", "26.0.0"]
      sources: [deployer, torch-compat, torch-notes]
    files:
      Ascend-cann-toolkit_8.2.RC1_linux-aarch64.run: null
      Ascend-cann-toolkit_8.2.RC1_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.2.RC1_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.2.RC1_linux-x86_64.run: null
      Atlas-A3-cann-kernels_8.2.RC1_linux-aarch64.run: null
      Atlas-A3-cann-kernels_8.2.RC1_linux-x86_64.run: null
      Ascend-cann-kernels-310p_8.2.RC1_linux-aarch64.run: null
      Ascend-cann-kernels-310p_8.2.RC1_linux-x86_64.run: null
      Ascend-cann-nnal_8.2.RC1_linux-aarch64.run: null
      Ascend-cann-nnal_8.2.RC1_linux-x86_64.run: null
    file_sources: [images]
  "8.2.RC2":
    files:
      Ascend-cann-toolkit_8.2.RC2_linux-aarch64.run: null
      Ascend-cann-toolkit_8.2.RC2_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.2.RC2_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.2.RC2_linux-x86_64.run: null
      Atlas-A3-cann-kernels_8.2.RC2_linux-aarch64.run: null
      Atlas-A3-cann-kernels_8.2.RC2_linux-x86_64.run: null
      Ascend-cann-kernels-310p_8.2.RC2_linux-aarch64.run: null
      Ascend-cann-kernels-310p_8.2.RC2_linux-x86_64.run: null
      Ascend-cann-nnal_8.2.RC2_linux-aarch64.run: null
      Ascend-cann-nnal_8.2.RC2_linux-x86_64.run: null
    file_sources: [images]
  "8.3.RC1.alpha001":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Milan-ASL/Milan-ASL%20V100R001C22B800TP072
    files:
      Ascend-cann-toolkit_8.3.RC1.alpha001_linux-aarch64.run: null
      Ascend-cann-toolkit_8.3.RC1.alpha001_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.3.RC1.alpha001_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.3.RC1.alpha001_linux-x86_64.run: null
      Atlas-A3-cann-kernels_8.3.RC1.alpha001_linux-aarch64.run: null
      Atlas-A3-cann-kernels_8.3.RC1.alpha001_linux-x86_64.run: null
      Ascend-cann-kernels-310p_8.3.RC1.alpha001_linux-aarch64.run: null
      Ascend-cann-kernels-310p_8.3.RC1.alpha001_linux-x86_64.run: null
      Ascend-cann-nnal_8.3.RC1.alpha001_linux-aarch64.run: null
      Ascend-cann-nnal_8.3.RC1.alpha001_linux-x86_64.run: null
    file_sources: [images]
  "8.3.RC1.alpha002":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Milan-ASL/Milan-ASL%20V100R001C23B800TP004
    files:
      Ascend-cann-toolkit_8.3.RC1.alpha002_linux-aarch64.run: null
      Ascend-cann-toolkit_8.3.RC1.alpha002_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.3.RC1.alpha002_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.3.RC1.alpha002_linux-x86_64.run: null
      Atlas-A3-cann-kernels_8.3.RC1.alpha002_linux-aarch64.run: null
      Atlas-A3-cann-kernels_8.3.RC1.alpha002_linux-x86_64.run: null
      Ascend-cann-kernels-310p_8.3.RC1.alpha002_linux-aarch64.run: null
      Ascend-cann-kernels-310p_8.3.RC1.alpha002_linux-x86_64.run: null
      Ascend-cann-nnal_8.3.RC1.alpha002_linux-aarch64.run: null
      Ascend-cann-nnal_8.3.RC1.alpha002_linux-x86_64.run: null
    file_sources: [images]
  "8.3.RC1.alpha003":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Milan-ASL/Milan-ASL%20V100R001C23B800TP024
    files:
      Ascend-cann-toolkit_8.3.RC1.alpha003_linux-aarch64.run: null
      Ascend-cann-toolkit_8.3.RC1.alpha003_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.3.RC1.alpha003_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.3.RC1.alpha003_linux-x86_64.run: null
      Atlas-A3-cann-kernels_8.3.RC1.alpha003_linux-aarch64.run: null
      Atlas-A3-cann-kernels_8.3.RC1.alpha003_linux-x86_64.run: null
      Ascend-cann-kernels-310p_8.3.RC1.alpha003_linux-aarch64.run: null
      Ascend-cann-kernels-310p_8.3.RC1.alpha003_linux-x86_64.run: null
      Ascend-cann-nnal_8.3.RC1.alpha003_linux-aarch64.run: null
      Ascend-cann-nnal_8.3.RC1.alpha003_linux-x86_64.run: null
    file_sources: [images]
  "8.3.RC1":
    default: {driver: "25.3.rc1", torch_npu: "2.8.0"}
    drivers:
      paired: ["25.3.rc1"]
      sources: [deployer]
    torch_npu:
      versions: ["2.8.0", "2.7.1", "2.6.0.post3", "2.1.0.post17"]
      compatible: ["7.0.0", "7.1.0", "7.2.0", "7.3.0", "26.0.0"]
      sources: [deployer, torch-compat, torch-notes]
    files:
      Ascend-cann-toolkit_8.3.RC1_linux-aarch64.run: null
      Ascend-cann-toolkit_8.3.RC1_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.3.RC1_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.3.RC1_linux-x86_64.run: null
      Atlas-A3-cann-kernels_8.3.RC1_linux-aarch64.run: null
      Atlas-A3-cann-kernels_8.3.RC1_linux-x86_64.run: null
      Ascend-cann-kernels-310p_8.3.RC1_linux-aarch64.run: null
      Ascend-cann-kernels-310p_8.3.RC1_linux-x86_64.run: null
      Ascend-cann-nnal_8.3.RC1_linux-aarch64.run: null
      Ascend-cann-nnal_8.3.RC1_linux-x86_64.run: null
    file_sources: [images]
  "8.3.RC2":
    files:
      Ascend-cann-toolkit_8.3.RC2_linux-aarch64.run: null
      Ascend-cann-toolkit_8.3.RC2_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.3.RC2_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.3.RC2_linux-x86_64.run: null
      Atlas-A3-cann-kernels_8.3.RC2_linux-aarch64.run: null
      Atlas-A3-cann-kernels_8.3.RC2_linux-x86_64.run: null
      Ascend-cann-kernels-310p_8.3.RC2_linux-aarch64.run: null
      Ascend-cann-kernels-310p_8.3.RC2_linux-x86_64.run: null
      Ascend-cann-nnal_8.3.RC2_linux-aarch64.run: null
      Ascend-cann-nnal_8.3.RC2_linux-x86_64.run: null
    file_sources: [images]
  "8.5.0.alpha001":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Milan-ASL/Milan-ASL%20V100R001C23B800TP059
    files:
      Ascend-cann-toolkit_8.5.0.alpha001_linux-aarch64.run: null
      Ascend-cann-toolkit_8.5.0.alpha001_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.5.0.alpha001_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.5.0.alpha001_linux-x86_64.run: null
      Atlas-A3-cann-kernels_8.5.0.alpha001_linux-aarch64.run: null
      Atlas-A3-cann-kernels_8.5.0.alpha001_linux-x86_64.run: null
      Ascend-cann-kernels-310p_8.5.0.alpha001_linux-aarch64.run: null
      Ascend-cann-kernels-310p_8.5.0.alpha001_linux-x86_64.run: null
      Ascend-cann-nnal_8.5.0.alpha001_linux-aarch64.run: null
      Ascend-cann-nnal_8.5.0.alpha001_linux-x86_64.run: null
    file_sources: [images]
  "8.5.0.alpha002":
    python: {range: ["3.7", "3.11"], sources: [guide]}
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/Milan-ASL/Milan-ASL%20V100R001C25B800TP028
    files:
      Ascend-cann-toolkit_8.5.0.alpha002_linux-aarch64.run: null
      Ascend-cann-toolkit_8.5.0.alpha002_linux-x86_64.run: null
      Ascend-cann-kernels-910b_8.5.0.alpha002_linux-aarch64.run: null
      Ascend-cann-kernels-910b_8.5.0.alpha002_linux-x86_64.run: null
      Atlas-A3-cann-kernels_8.5.0.alpha002_linux-aarch64.run: null
      Atlas-A3-cann-kernels_8.5.0.alpha002_linux-x86_64.run: null
      Ascend-cann-kernels-310p_8.5.0.alpha002_linux-aarch64.run: null
      Ascend-cann-kernels-310p_8.5.0.alpha002_linux-x86_64.run: null
      Ascend-cann-nnal_8.5.0.alpha002_linux-aarch64.run: null
      Ascend-cann-nnal_8.5.0.alpha002_linux-x86_64.run: null
    file_sources: [images]
  "8.5.0-beta.1":
    drivers:
      paired: ["25.5.1"]
      sources: [notes]
    url: https://ascend.devcloud.huaweicloud.com/artifactory/cann-run/software/8.5.0-beta.1/{arch}
    files:
      Ascend-cann-toolkit_8.5.0-beta.1_linux-aarch64.run: ee315d590beefa11f1f311e53e963b5fc71b4803c9ed3091c4f48d61ed3cbd3f
      Ascend-cann-toolkit_8.5.0-beta.1_linux-x86_64.run: a26f9e4639227e0e1d0ac6cf8d499e042fb6cfbe5cbf6bed95018bba7c049ead
      Ascend-cann-nnal_8.5.0-beta.1_linux-aarch64.run: 75663f6e398d3fc7621f7b95775fa8770b32b638e32f4c29a0242e03764c942b
      Ascend-cann-nnal_8.5.0-beta.1_linux-x86_64.run: b05bb9e39ce88d78fd1673d15970136012fdaa81e6fba3e1681d643b33adbe9b
    file_sources: [spack]
  "8.5.0":
    default: {driver: "25.5.0", torch_npu: "2.8.0.post2"}
    pypto: {version: "0.1.2", sources: [pypto]}
    pto_isa: 316069dac1d58a001dcd7392dd13bcf49d79628a
    python: {range: ["3.7", "3.13"], sources: [guide]}
    drivers:
      paired: ["25.5.0", "25.5.1"]
      sources: [deployer, notes]
    torch_npu:
      versions: ["2.9.0", "2.8.0.post2", "2.7.1.post2", "2.6.0.post5"]
      compatible: ["7.3.x", "26.0.x", "26.1.x", "26.2.x"]
      sources: [deployer, torch-compat, torch-notes]
    files:
      Ascend-cann-toolkit_8.5.0_linux-aarch64.run: bd702440a2b3bf1e0a07d321ed5cb55c181e954a82d0b8edd4b13039b37ef929
      Ascend-cann-toolkit_8.5.0_linux-x86_64.run: 2cd6412133f1388761051f94f7f59ce428ba2836335ac37dbfd1b96dc6eca5b9
      Ascend-cann-910b-ops_8.5.0_linux-aarch64.run: null
      Ascend-cann-910b-ops_8.5.0_linux-x86_64.run: null
      Ascend-cann-A3-ops_8.5.0_linux-aarch64.run: null
      Ascend-cann-A3-ops_8.5.0_linux-x86_64.run: null
      Ascend-cann-310p-ops_8.5.0_linux-aarch64.run: null
      Ascend-cann-310p-ops_8.5.0_linux-x86_64.run: null
      Ascend-cann-nnal_8.5.0_linux-aarch64.run: 138e473bc17e6cdfa0a34121ad3b96f0abe230e1b7787dd0957459a368cb8d77
      Ascend-cann-nnal_8.5.0_linux-x86_64.run: 3ee0e170f00dcdcf72f9eeda75996a2e812878ac72cc6249371140af256b5d4f
    file_sources: [images, spack, user-report]
  "8.5.1":
    default: {driver: "25.5.0", torch_npu: "2.9.0"}
    drivers:
      paired: ["25.5.0", "25.5.1"]
      sources: [mindie]
    torch_npu:
      compatible: ["7.3.x", "26.0.x", "26.1.x", "26.2.x"]
      sources: [mindie, torch-notes]
    files:
      Ascend-cann-toolkit_8.5.1_linux-aarch64.run: null
      Ascend-cann-toolkit_8.5.1_linux-x86_64.run: null
      Ascend-cann-910b-ops_8.5.1_linux-aarch64.run: null
      Ascend-cann-910b-ops_8.5.1_linux-x86_64.run: null
      Ascend-cann-A3-ops_8.5.1_linux-aarch64.run: null
      Ascend-cann-A3-ops_8.5.1_linux-x86_64.run: null
      Ascend-cann-310p-ops_8.5.1_linux-aarch64.run: null
      Ascend-cann-310p-ops_8.5.1_linux-x86_64.run: null
      Ascend-cann-nnal_8.5.1_linux-aarch64.run: null
      Ascend-cann-nnal_8.5.1_linux-x86_64.run: null
    file_sources: [images]
  "8.5.2":
    default: {driver: "25.5.1", torch_npu: "2.8.0.post2"}
    drivers:
      paired: ["26.0.rc1", "25.5.2", "25.5.1"]
      compatible: ["25.0.x", "25.2.x", "25.3.x", "25.5.x", "25.7.rc1", "26.1.0", "26.1.1", "26.2.rc1"]
      sources: [notes]
    torch_npu:
      compatible: ["7.3.x", "26.0.x", "26.1.x", "26.2.x"]
      sources: [torch-notes]
    files:
      Ascend-cann-toolkit_8.5.2_linux-aarch64.run: null
      Ascend-cann-toolkit_8.5.2_linux-x86_64.run: null
      Ascend-cann-910b-ops_8.5.2_linux-aarch64.run: null
      Ascend-cann-910b-ops_8.5.2_linux-x86_64.run: null
      Ascend-cann-A3-ops_8.5.2_linux-aarch64.run: null
      Ascend-cann-A3-ops_8.5.2_linux-x86_64.run: null
      Ascend-cann-310p-ops_8.5.2_linux-aarch64.run: null
      Ascend-cann-310p-ops_8.5.2_linux-x86_64.run: null
      Ascend-cann-nnal_8.5.2_linux-aarch64.run: null
      Ascend-cann-nnal_8.5.2_linux-x86_64.run: null
    file_sources: [images]
  "9.0.0-beta.1":
    python: {range: ["3.7", "3.13"], sources: [guide]}
    drivers:
      paired: ["25.5.1"]
      sources: [notes]
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.T2
    files:
      Ascend-cann-toolkit_9.0.0-beta.1_linux-aarch64.run: 50d5f124ebb357548a14d52591a2e23049ecb212f2a870db49f3d3da1a1b444b
      Ascend-cann-toolkit_9.0.0-beta.1_linux-x86_64.run: 6d4b92770761f3562758cd286d07d27f3323cd33aa44eb209c816790199cff4b
      Ascend-cann-910b-ops_9.0.0-beta.1_linux-aarch64.run: null
      Ascend-cann-910b-ops_9.0.0-beta.1_linux-x86_64.run: null
      Ascend-cann-A3-ops_9.0.0-beta.1_linux-aarch64.run: null
      Ascend-cann-A3-ops_9.0.0-beta.1_linux-x86_64.run: null
      Ascend-cann-310p-ops_9.0.0-beta.1_linux-aarch64.run: null
      Ascend-cann-310p-ops_9.0.0-beta.1_linux-x86_64.run: null
      Ascend-cann-nnal_9.0.0-beta.1_linux-aarch64.run: 877e8be1cb60925a8b83b3aedf52e31c0b37cb7a53d61dd0b5107fbd164e99e1
      Ascend-cann-nnal_9.0.0-beta.1_linux-x86_64.run: 5417c255a93a7a336cba780026d570858301738a00c8c416da147b3f0a42564e
    file_sources: [images, spack]
  "9.0.0-beta.2":
    drivers:
      paired: ["25.5.1"]
      sources: [notes]
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.0.T511
    files:
      Ascend-cann-toolkit_9.0.0-beta.2_linux-aarch64.run: df2ecc234b4aab542d45e23457e4981a81d09ed7007164393b6f31a3919606b1
      Ascend-cann-toolkit_9.0.0-beta.2_linux-x86_64.run: 47d333ff57c2aeb1a7bde8c71c01a1533fa15a4a80c14d4622b0281428ef9363
      Ascend-cann-910b-ops_9.0.0-beta.2_linux-aarch64.run: null
      Ascend-cann-910b-ops_9.0.0-beta.2_linux-x86_64.run: null
      Ascend-cann-A3-ops_9.0.0-beta.2_linux-aarch64.run: null
      Ascend-cann-A3-ops_9.0.0-beta.2_linux-x86_64.run: null
      Ascend-cann-310p-ops_9.0.0-beta.2_linux-aarch64.run: null
      Ascend-cann-310p-ops_9.0.0-beta.2_linux-x86_64.run: null
      Ascend-cann-nnal_9.0.0-beta.2_linux-aarch64.run: 426aba2949defd0080550724d892cf0a5157bf6b280fc3b38c7e177703bfa07f
      Ascend-cann-nnal_9.0.0-beta.2_linux-x86_64.run: 284be866b2bb0ad5c7bb72c615a98c3baa72198f22f7b4ea13e2e52d9887d7ae
    file_sources: [images, spack]
  "9.0.0":
    default: {driver: "25.5.1", torch_npu: "2.8.0.post4"}
    pypto: {version: "0.2.0", sources: [pypto]}
    pto_isa: 316069dac1d58a001dcd7392dd13bcf49d79628a
    python: {range: ["3.7", "3.13"], sources: [guide]}
    drivers:
      paired: ["26.0.rc1", "25.5.2", "25.5.1"]
      compatible: ["25.0.x", "25.2.x", "25.3.x", "25.5.x", "25.7.rc1", "26.1.0", "26.1.1", "26.2.rc1"]
      by_chip: {"950": ["25.7.rc1"]}
      sources: [deployer, notes, mind-cluster]
    torch_npu:
      versions: ["2.9.0.post2", "2.8.0.post4", "2.7.1.post4", "2.6.0.post6", "2.10.0"]
      compatible: ["7.3.x", "26.0.x", "26.1.x", "26.2.x"]
      sources: [deployer, torch-compat, torch-notes]
    files:
      Ascend-cann-toolkit_9.0.0_linux-aarch64.run: c6e4c1332209fc04d92c7dd36acdb422536d15628c47b35cfc9338bf4f6eb0ae
      Ascend-cann-toolkit_9.0.0_linux-x86_64.run: 56f0ea2cc3c193921bcd35b814ef635b668d1bce349fdb6a04cb0ec4b6f1bc06
      Ascend-cann-910b-ops_9.0.0_linux-aarch64.run: null
      Ascend-cann-910b-ops_9.0.0_linux-x86_64.run: null
      Ascend-cann-A3-ops_9.0.0_linux-aarch64.run: null
      Ascend-cann-A3-ops_9.0.0_linux-x86_64.run: null
      Ascend-cann-310p-ops_9.0.0_linux-aarch64.run: null
      Ascend-cann-310p-ops_9.0.0_linux-x86_64.run: null
      Ascend-cann-950-ops_9.0.0_linux-aarch64.run: null
      Ascend-cann-950-ops_9.0.0_linux-x86_64.run: null
      Ascend-cann-nnal_9.0.0_linux-aarch64.run: 75b3c695bee3a193f0391c39ba64bacb41b9bc03e5f6725624ba02e245b4f668
      Ascend-cann-nnal_9.0.0_linux-x86_64.run: d02ff36b63a7809abde3aae0dbeb24c7f07105150ace15801e2df155d8a04499
    file_sources: [images, spack, user-report]
  "9.0.1":
    drivers:
      paired: ["26.0.rc3", "25.5.5", "26.0.rc1", "25.5.2", "25.5.1"]
      compatible: ["25.0.x", "25.2.x", "25.3.x", "25.5.x", "25.7.rc1", "26.1.0", "26.1.1", "26.2.rc1"]
      by_chip: {"950": ["25.7.rc1"]}
      sources: [notes]
    torch_npu:
      versions: ["2.10.0.post2"]
      compatible: ["7.3.x", "26.0.x", "26.1.x", "26.2.x"]
      sources: [vllm-ascend, torch-notes]
    files:
      Ascend-cann-toolkit_9.0.1_linux-aarch64.run: null
      Ascend-cann-toolkit_9.0.1_linux-x86_64.run: null
      Ascend-cann-910b-ops_9.0.1_linux-aarch64.run: null
      Ascend-cann-910b-ops_9.0.1_linux-x86_64.run: null
      Ascend-cann-A3-ops_9.0.1_linux-aarch64.run: null
      Ascend-cann-A3-ops_9.0.1_linux-x86_64.run: null
      Ascend-cann-310p-ops_9.0.1_linux-aarch64.run: null
      Ascend-cann-310p-ops_9.0.1_linux-x86_64.run: null
      Ascend-cann-950-ops_9.0.1_linux-aarch64.run: null
      Ascend-cann-950-ops_9.0.1_linux-x86_64.run: null
      Ascend-cann-nnal_9.0.1_linux-aarch64.run: null
      Ascend-cann-nnal_9.0.1_linux-x86_64.run: null
    file_sources: [images]
  "9.1.0-beta.1":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.T1
    files:
      Ascend-cann-toolkit_9.1.0-beta.1_linux-aarch64.run: 3bf97cc5d19004c2cc9e801f323a9e10b272f095d0db3619cc6c818fef9ce751
      Ascend-cann-toolkit_9.1.0-beta.1_linux-x86_64.run: 7951b84529f290c5746062dccd5a6b1a4f556e271b07c473fb981ea16d528de6
      Ascend-cann-910b-ops_9.1.0-beta.1_linux-aarch64.run: null
      Ascend-cann-910b-ops_9.1.0-beta.1_linux-x86_64.run: null
      Ascend-cann-A3-ops_9.1.0-beta.1_linux-aarch64.run: null
      Ascend-cann-A3-ops_9.1.0-beta.1_linux-x86_64.run: null
      Ascend-cann-310p-ops_9.1.0-beta.1_linux-aarch64.run: null
      Ascend-cann-310p-ops_9.1.0-beta.1_linux-x86_64.run: null
      Ascend-cann-950-ops_9.1.0-beta.1_linux-aarch64.run: null
      Ascend-cann-950-ops_9.1.0-beta.1_linux-x86_64.run: null
      Ascend-cann-nnal_9.1.0-beta.1_linux-aarch64.run: 82d70ac0fd07a915b1a04216c9dfa58921732939a15c16a532a2c14eaacc20cc
      Ascend-cann-nnal_9.1.0-beta.1_linux-x86_64.run: c70fbc56ac926e9e06c8ac4d495a1d7c5c6e631bd2033ed1c97ea36ccb10d10d
    file_sources: [images, spack]
  "9.1.0-beta.3":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.1.T6
    files:
      Ascend-cann-toolkit_9.1.0-beta.3_linux-aarch64.run: d51c0a40561d035d7690f0b3150da68216054e8dab141c02bf1fff5ba527ab7d
      Ascend-cann-toolkit_9.1.0-beta.3_linux-x86_64.run: f736a4a423a314ac2d25e1e56d6eb58eb109663147ee8b7dea774797e140d3b1
      Ascend-cann-910b-ops_9.1.0-beta.3_linux-aarch64.run: null
      Ascend-cann-910b-ops_9.1.0-beta.3_linux-x86_64.run: null
      Ascend-cann-A3-ops_9.1.0-beta.3_linux-aarch64.run: null
      Ascend-cann-A3-ops_9.1.0-beta.3_linux-x86_64.run: null
      Ascend-cann-310p-ops_9.1.0-beta.3_linux-aarch64.run: null
      Ascend-cann-310p-ops_9.1.0-beta.3_linux-x86_64.run: null
      Ascend-cann-950-ops_9.1.0-beta.3_linux-aarch64.run: null
      Ascend-cann-950-ops_9.1.0-beta.3_linux-x86_64.run: null
      Ascend-cann-nnal_9.1.0-beta.3_linux-aarch64.run: 39c0ef444f606aded6d7764e6d55d281da9973b107e281e525771f3ee5c5fb3e
      Ascend-cann-nnal_9.1.0-beta.3_linux-x86_64.run: 4b10c7eb673224304add11bfb8d160cb070889ad20973e78709a3f6b89a75048
    file_sources: [images, spack]
  "9.1.0":
    default: {driver: "26.0.rc1", torch_npu: "2.9.0.post6"}
    pto_isa: 3186c381bd49e1164092e67ff1b3564302754e76
    python: {range: ["3.7", "3.14"], sources: [guide]}
    drivers:
      paired: ["26.0.rc1"]
      compatible: ["25.2.x", "25.3.x", "25.5.x", "25.7.rc1", "26.1.0", "26.1.1", "26.2.rc1"]
      incompatible: ["25.0.x"]
      by_chip: {"950": ["25.7.rc1", "25.6.rc1", "25.1.rc1"]}
      sources: [notes, mind-cluster]
    torch_npu:
      versions: ["2.12.0", "2.11.0", "2.10.0.post4", "2.9.0.post6", "2.7.1.post8", "2.14.0"]
      compatible: ["7.3.x", "26.0.x", "26.1.x", "26.2.x"]
      sources: [torch-compat, torch-wheel, torch-notes]
    files:
      Ascend-cann-toolkit_9.1.0_linux-aarch64.run: ccfa4249422eb60355e425e89a8bddeaf27fd91575ea805334e7e74d7518abd2
      Ascend-cann-toolkit_9.1.0_linux-x86_64.run: 69e52e49a5ac1dde756a0d72077e36df7382b37cd3e1d78005d9cdbf699aeafc
      Ascend-cann-A3-ops_9.1.0_linux-x86_64.run: null
      Ascend-cann-nnal_9.1.0_linux-aarch64.run: 62a79f474280eecdc5a584d78036a2074ad740369150e9403f260655307d86e1
      Ascend-cann-nnal_9.1.0_linux-x86_64.run: 1a743a0957a77a0624c2ecfdf689b5c5937a9097fda1e3b3e8e0191a7d11c694
    file_sources: [spack, user-report]
  "9.1.1":
    default: {driver: "26.1.1", torch_npu: "2.9.0.post6"}
    drivers:
      paired: ["26.1.1"]
      compatible: ["25.2.x", "25.3.x", "25.5.x", "25.7.rc1", "26.0.rc1", "26.1.0", "26.2.rc1"]
      incompatible: ["25.0.x"]
      by_chip: {"950": ["25.7.rc1"]}
      sources: [notes]
    torch_npu:
      compatible: ["7.3.x", "26.0.x", "26.1.x", "26.2.x"]
      sources: [torch-notes]
  "9.2.0-beta.2":
    url: https://ascend-repo.obs.cn-east-2.myhuaweicloud.com/CANN/CANN%209.2.T3
    files:
      Ascend-cann-toolkit_9.2.0-beta.2_linux-x86_64.run: null
      Ascend-cann-A3-ops_9.2.0-beta.2_linux-x86_64.run: null
      Ascend-cann-nnal_9.2.0-beta.2_linux-x86_64.run: null
    file_sources: [user-report]
  "9.2.0":
    default: {driver: "26.1.1", torch_npu: "2.9.0.post9"}  # no firmware is known for 26.2.rc1
    drivers:
      paired: ["26.2.rc1"]
      compatible: ["25.3.x", "25.5.x", "25.7.rc1", "26.0.rc1", "26.1.1"]
      incompatible: ["25.0.x", "25.2.x"]
      by_chip: {"950": ["25.7.rc1"]}
      sources: [notes]
    torch_npu:
      versions: ["2.14.0", "2.13.0", "2.12.0.post3", "2.11.0.post3", "2.10.0.post7", "2.9.0.post9", "2.7.1.post11"]
      compatible: ["7.3.x", "26.0.x", "26.1.x", "26.2.x"]
      sources: [torch-notes]
    files:
      Ascend-cann-toolkit_9.2.0_linux-aarch64.run: 5ca960e94b16922b370f4bc3e6cd8fda6da5ba06347bccf1f4f9d8a302279fc0
      Ascend-cann-toolkit_9.2.0_linux-x86_64.run: 392abfe9d605b40ad1a4855e66f01eae5be6c3a898e27af086b737634371e775
      Ascend-cann-nnal_9.2.0_linux-aarch64.run: 2629f46054ad63c75d38d2273f9dbc64d65fc323201eb506f0becdfd67f13f57
      Ascend-cann-nnal_9.2.0_linux-x86_64.run: bcf7ff0d0a97b4c679e1823918e8d868e97304b0c131601a93b5d3b181010ea7
    file_sources: [spack]
  "9.2.1":
    default: {driver: "26.1.1", torch_npu: "2.9.0.post9"}
    drivers:
      paired: ["26.2.rc1"]
      compatible: ["25.3.x", "25.5.x", "25.7.rc1", "26.0.rc1", "26.1.1"]
      incompatible: ["25.0.x", "25.2.x"]
      by_chip: {"950": ["25.7.rc1"]}
      sources: [notes]
    torch_npu:
      compatible: ["7.3.x", "26.0.x", "26.1.x", "26.2.x"]
      sources: [torch-notes]
  "9.2.2":
    default: {driver: "26.1.1", torch_npu: "2.9.0.post9"}
    drivers:
      paired: ["26.2.rc1"]
      compatible: ["25.3.x", "25.5.x", "25.7.rc1", "26.0.rc1", "26.1.1"]
      incompatible: ["25.0.x", "25.2.x"]
      by_chip: {"950": ["25.7.rc1"]}
      sources: [notes]
    torch_npu:
      compatible: ["7.3.x", "26.0.x", "26.1.x", "26.2.x"]
      sources: [torch-notes]
