"""What an action does over its connection, other than running a module."""

from __future__ import annotations

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import cast

from ansible.plugins.action import ActionBase
from ansible.plugins.connection import ConnectionBase

from ...module_utils._model.typing_forms import Json

_ANSIBLES_SSH_ARGS = "-C -o ControlMaster=auto -o ControlPersist=60s"


def tune_ssh(connection: ConnectionBase) -> None:
    """The user's own values come first."""
    # A node that loses power closes nothing, and ssh would wait for hours.
    extra = connection.get_option("ssh_extra_args") or ""
    connection.set_option("ssh_extra_args", f"{extra} -o ServerAliveInterval=30")
    # Installers are compressed already, and zlib is far slower than the link. Whichever task opens the shared
    # connection decides for those that follow.
    if connection.get_option("ssh_args") == _ANSIBLES_SSH_ARGS:
        connection.set_option("ssh_args", _ANSIBLES_SSH_ARGS.removeprefix("-C "))


def temporary_folder(action: ActionBase) -> str:
    """On the host. It is removed when the task ends."""
    return str(action._connection._shell.tmpdir or action._make_tmp_path())


def send_program(action: ActionBase, program: Path, name: str) -> str:
    """The path of an executable copy on the host."""
    folder = temporary_folder(action)
    copy = f"{folder.rstrip('/')}/{name}"
    action._transfer_file(str(program), copy)
    action._fixup_perms2([folder, copy], execute=True)
    return copy


def run_command(action: ActionBase, *words: str) -> tuple[int, str]:
    """Its exit code, and all that it printed."""
    answer = action._low_level_execute_command(shlex.join(words))
    return answer["rc"], f"{answer['stdout']}\n{answer['stderr']}"  # foreign


def run_action(action: ActionBase, name: str, arguments: Mapping[str, object], task_vars: Json) -> Json:
    """Another action, as a part of this one's task."""
    task = action._task.copy()
    task.action, task.args = name, dict(arguments)
    other = action._shared_loader_obj.action_loader.get(
        name,
        task=task,
        connection=action._connection,
        play_context=action._play_context,
        loader=action._loader,
        templar=action._templar,
        shared_loader_obj=action._shared_loader_obj,
    )
    return cast(Json, other.run(task_vars=task_vars))
