"""ansible-playbook, except that the collection's modules are started from their files, and never detached.

Packing, sending and polling them is most of a run's time, and the lab tests that part.
"""

import json
import shlex
from importlib.machinery import SourceFileLoader

from ansible.cli.playbook import main
from ansible.plugins.action import ActionBase
from ansible.utils.collection_loader._collection_finder import _AnsibleCollectionPkgLoaderBase as Loader

COLLECTION = "npuops.ascend."
as_ansible_does, compile_afresh = ActionBase._execute_module, Loader.get_code


def from_its_file(self, module_name=None, module_args=None, tmp=None, task_vars=None, **options):
    name = module_name or self._task.action
    if self._connection.transport != "folder" or not name.startswith(COLLECTION):
        return as_ansible_does(self, module_name, module_args, tmp, task_vars, **options)
    arguments = dict(self._task.args if module_args is None else module_args)
    self._update_module_args(name, arguments, task_vars)
    module = f"ansible_collections.{COLLECTION}plugins.modules.{name.removeprefix(COLLECTION)}"
    command = shlex.join([task_vars["ansible_python_interpreter"], "-m", module])
    request = json.dumps({"ANSIBLE_MODULE_ARGS": arguments}).encode()
    rc, output, errors = self._connection.exec_command(f"{self._compute_environment_string()} {command}", request)
    if not output.strip():
        return {"failed": True, "rc": rc, "msg": f"{name} crashed.", "module_stderr": errors.decode()}
    return json.loads(output)


def from_cached_bytecode(self, name):
    """Ansible compiles a collection's plugins again in every run."""
    path = self._source_code_path
    return SourceFileLoader(name, path).get_code(name) if path else compile_afresh(self, name)


if __name__ == "__main__":
    ActionBase._execute_module, Loader.get_code = from_its_file, from_cached_bytecode
    main()
