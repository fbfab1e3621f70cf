"""Tiny installers that write under a test's folder alone, and a way to end a module as a power cut would."""

import contextlib
import multiprocessing
import os
import signal
import time

from .nodes import ARCH, write

# A file named `fault` beside the installers says what they do half-way.
_HALF_WAY = """
case $(cat "$here/fault" 2>/dev/null) in
    $kind:pause) echo $$ > "$here/paused.tmp"; mv "$here/paused.tmp" "$here/paused"; exec sleep 60 ;;
    $kind:fail) echo "[ERROR] an inner package failed"; exit 4 ;;
    $kind:full) echo "cp: error writing: No space left on device"; exit 4 ;;
esac
"""
_START = """
here=$(dirname "$0"); echo "$kind" >> "$here/calls"; echo "$*" > "$here/options"
[ "$(cat "$here/fault" 2>/dev/null)" = "$kind:nothing" ] && exit 0
"""
_BODIES = {
    "toolkit": (
        "mkdir -p $tree/{runtime,compiler,opp,$arch/script}; ln -sfn $tree $prefix/cann; touch $tree/set_env.sh",
        """echo version=$version > $tree/$arch/ascend_toolkit_install.info
        echo "rm -rf $tree $prefix/cann" > $tree/$arch/script/uninstall.sh""",
    ),
    "ops": (
        "true",
        """echo package_name=Ascend-cann-910b-ops > $tree/$arch/ascend_ops_install.info
        echo "rm $tree/$arch/ascend_ops_install.info" > $tree/$arch/script/ops_uninstall.sh""",
    ),
    "nnal": (
        "mkdir -p $prefix/nnal/atb/$version; ln -sfn $version $prefix/nnal/atb/latest",
        'echo "Ascend-cann-atb : $version" > $prefix/nnal/atb/$version/version.info',
    ),
    "driver": (
        "rm -rf $prefix/driver",
        """mkdir -p $prefix/driver/tools $root/sys/module/drv_pcie_host; touch $prefix/driver/tools/upgrade-tool
        echo Version=$version > $prefix/driver/version.info""",
    ),
    "firmware": ("mkdir -p $prefix/firmware", "echo Version=$version > $prefix/firmware/version.info"),
}


class Vendor:
    def __init__(self, root):
        self.root, self.prefix, self.stack = root, root / "usr/local/Ascend", root / "stack"
        self.cache = self.stack / "cache"

    def package(self, kind, version):
        values = f"kind={kind} version={version} root={self.root} prefix={self.prefix} arch={ARCH}-linux"
        before, after = _BODIES[kind]
        script = [values, "tree=$prefix/cann-$version", _START, before, _HALF_WAY, after]
        return write(self.cache / f"{kind}-{version}.run", "\n".join(script)).name

    def fault(self, text):
        write(self.cache / "fault", text)

    def calls(self):
        return (self.cache / "calls").read_text().split()


@contextlib.contextmanager
def paused(work, pid_file):
    """Run `work` in a process of its own until its child has written `pid_file`; at the end, both die at once."""
    process = multiprocessing.get_context("fork").Process(target=work)
    process.start()
    while not pid_file.exists():
        assert process.is_alive()
        time.sleep(0.02)
    try:
        yield
    finally:
        process.kill()
        process.join()
        os.kill(int(pid_file.read_text()), signal.SIGKILL)
        pid_file.unlink()
