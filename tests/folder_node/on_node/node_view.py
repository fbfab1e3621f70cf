"""Shows a Python program the folder in $FOLDER_NODE in place of this machine's /etc, /sys, chips and processes.

It works below the collection and the stand-ins, so that neither knows of it, and no list of their paths goes stale.
"""

import builtins
import functools
import io
import os
import pwd
import re
import shutil

ROOT = os.environ["FOLDER_NODE"]
TEST_RUN = os.environ["FOLDER_NODE_RUN"]
_THE_NODES_OWN = re.compile(
    r"/(etc|sys|run|lib/modules|var/log|var/lib/lab|usr/local/Ascend|opt/ascend-stack)(/|$)"
    r"|/dev(/?$|/(v?davinci|devmm_svm|hisi_hdc))"
)
_TAKE_A_PATH = "access chmod lstat mkdir open rmdir scandir stat unlink remove utime"
_replace = os.replace
_open, _listdir, _readlink, _statvfs, _which = io.open, os.listdir, os.readlink, os.statvfs, shutil.which


def _in_folder(path):
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    moves = isinstance(text, str) and _THE_NODES_OWN.match(text) and not text.startswith(TEST_RUN)
    return ROOT + text if moves else path


def _redirected(function):
    @functools.wraps(function)
    def redirected(*arguments, **options):
        return function(*map(_in_folder, arguments[:1]), *arguments[1:], **options)

    # shutil looks a function up in these before it relies on an option.
    for able in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks, os.supports_effective_ids):
        if function in able:
            able.add(redirected)
    return redirected


def replace(source, destination):
    return _replace(_in_folder(source), _in_folder(destination))


def _runs_on_node(pid):
    try:
        with _open(f"/proc/{pid}/environ", "rb") as variables:
            return os.fsencode(f"FOLDER_NODE={ROOT}") in variables.read().split(b"\0")
    except OSError:
        return False


def listdir(path="."):
    names = _listdir(_in_folder(path))
    return [name for name in names if not name.isdigit() or _runs_on_node(name)] if str(path) == "/proc" else names


def readlink(path, **options):
    """A process that holds a chip has its file in the folder open."""
    target = _readlink(_in_folder(path), **options)
    return target.removeprefix(ROOT) if isinstance(target, str) and target.startswith(f"{ROOT}/dev/") else target


def statvfs(path):
    """The plan reckons with the real packages' size, which this machine need not have room for."""
    disk = _statvfs(_in_folder(path))
    with _open(f"{ROOT}/etc/lab/free-mb") as megabytes:
        blocks = (int(megabytes.read()) << 20) // disk.f_frsize
    return os.statvfs_result((*disk[:2], blocks, blocks, blocks, *disk[5:]))


def which(command, mode=os.F_OK | os.X_OK, path=None):
    """This machine's sudo, docker or npu-smi is not the node's."""
    folders = (os.environ["PATH"] if path is None else path).split(os.pathsep)
    own = [folder for folder in folders if folder.startswith(TEST_RUN)]
    return _which(command, mode, os.pathsep.join(own or [ROOT]))


def _with_the_nodes_login(find_account):
    def find(key):
        account = find_account(key)
        own = (f"{ROOT}/home/ops", f"{os.environ['LAB_SHARE']}/bin/login-shell")
        return pwd.struct_passwd((*account[:5], *own)) if account.pw_uid == os.getuid() else account

    return find


def open_devices():
    """Sorted (device node, pid) pairs, which the lab's hosts learn from a service."""
    found = set()
    for pid in filter(str.isdigit, listdir("/proc")):
        try:
            found.update((readlink(f"/proc/{pid}/fd/{fd}"), int(pid)) for fd in _listdir(f"/proc/{pid}/fd"))
        except OSError:
            continue
    return sorted(pair for pair in found if pair[0].startswith("/dev/davinci"))


for _name in _TAKE_A_PATH.split():
    setattr(os, _name, _redirected(getattr(os, _name)))
pwd.getpwnam, pwd.getpwuid = map(_with_the_nodes_login, (pwd.getpwnam, pwd.getpwuid))
builtins.open = io.open = _redirected(_open)
os.listdir, os.readlink, os.replace, os.statvfs, shutil.which = listdir, readlink, replace, statvfs, which
