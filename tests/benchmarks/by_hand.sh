#!/bin/bash
# What site.yml does to the lab's bare a2, with no look at the node and no judgement.
# usage: by_hand.sh SSH_CONFIG MIRROR SCRIPTS_TAR
set -eu
config=$1 mirror=$2 scripts=$3
driver=Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run
firmware=Ascend-hdk-910b-npu-firmware_7.8.0.5.216.run
toolkit=Ascend-cann-toolkit_8.5.0_linux-x86_64.run
ops=Ascend-cann-910b-ops_8.5.0_linux-x86_64.run
torch=torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl
isa=pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a
stack=/opt/ascend-stack
release=$stack/releases/8.5.0

cd "$(dirname "$config")"
mkdir files
for file in $driver $firmware $toolkit $ops $torch $isa.tar.gz json-3.11.3.tar.gz libboundscheck-v1.1.16.tar.gz; do
    curl --silent --fail --output "files/$file" "$mirror/${file/+/%2B}"
done
cp "$scripts" files/scripts.tar
scp -F "$config" -q -r files node:

on_node() { ssh -F "$config" node "$@"; }

on_node "sudo bash -euc '
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y cmake dkms e2fsprogs g++ gcc make net-tools ninja-build python3-pip python3.11-dev udev
apt-get install -y linux-headers-\$(uname -r)
groupadd HwHiAiUser
useradd -m -g HwHiAiUser -s /bin/bash HwHiAiUser
bash files/$driver --nox11 --full --quiet
sync --file-system /usr/local/Ascend
bash files/$firmware --nox11 --full --quiet
sync --file-system /usr/local/Ascend
usermod -aG HwHiAiUser ops
'"

boot=$(on_node cat /proc/sys/kernel/random/boot_id)
on_node sudo shutdown -r now || true
until now=$(on_node cat /proc/sys/kernel/random/boot_id) && [ "$now" != "$boot" ]; do sleep 0.2; done

on_node "sudo bash -euc '
bash files/$toolkit --nox11 --install --quiet --install-path=/usr/local/Ascend
sync --file-system /usr/local/Ascend
bash files/$ops --nox11 --install --quiet --install-path=/usr/local/Ascend
sync --file-system /usr/local/Ascend
python3 -m venv $release/builds/1/venv
ln -s builds/1/venv $release/venv
sync --file-system $release
$release/venv/bin/python -m pip install --upgrade absl-py attrs cffi cloudpickle cython decorator ml-dtypes pathlib2 psutil \
    pyyaml requests scipy setuptools sympy tornado \"numpy<2\" \"protobuf>=3.20,<3.21\" files/$torch torch_npu==2.8.0.post2
sync --file-system $release
$release/venv/bin/python -m pip install pypto==0.1.2
sync --file-system $release
mkdir $stack/third_party
cp files/json-* files/libboundscheck-* $stack/third_party
tar -C $stack -xf files/$isa.tar.gz
ln -s $stack/$isa $release/pto-isa
tar -C $release -xf files/scripts.tar
'"

on_node ". $release/env_setup.sh && cd /tmp &&
seq 0 7 | xargs -P 4 -n 1 python $release/lib/softmax_check.py torch --device &&
python $release/lib/softmax_check.py pypto --device 0"
