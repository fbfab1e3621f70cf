"""The modulefiles. Each only names a folder of the stack, whose lib/module.tcl moves with its env_setup.sh."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ..._model.tcl import tcl_word
from ..._read.builds import ACTIVE
from ..._read.handed import MARK, Handed, with_leftovers

if TYPE_CHECKING:
    from ..._base.stack import Stack
    from ..._model.query import Query

_HEAD = f"#%Module1.0\n# {MARK} (ascend_modulefiles); edits are undone by the next run.\n"
_DESCRIPTION = "lib/module.tcl"
_DEFAULT = "current"
# The stack may have moved on by the time of an unload, so a load leaves a note of what it has added.
_BODY = """\
conflict ascend

if {[module-info mode remove]} {
    set paths {}
    set variables {}
    if {[info exists env(NPUOPS_MODULE_SET)]} {
        foreach name [split $env(NPUOPS_MODULE_SET) :] { lappend variables $name {} }
    }
    foreach note [array names env NPUOPS_MODULE_IN_*] {
        lappend paths [string range $note 17 end] [split $env($note) :]
    }
} elseif {[file readable $description]} {
    source $description
    if {[module-info mode load]} {
        if {![file executable $environment/bin/python]} {
            error "Nothing was loaded, since you cannot run $environment/bin/python. Ask for a run of site.yml."
        }
        if {[file exists $withheld] && !([info exists env(NPUOPS_UNCHECKED)] && $env(NPUOPS_UNCHECKED) ne "")} {
            error "Nothing was loaded, since this stack is not verified. To load it anyway, set NPUOPS_UNCHECKED=1."
        }
        foreach {name entries} $paths {
            if {![info exists env($name)]} continue
            foreach entry [split $env($name) :] {
                foreach start $superseded {
                    if {[string first $start $entry] == 0 && [lsearch -exact $entries $entry] < 0} {
                        remove-path $name $entry
                    }
                }
            }
        }
        if {[info exists env(PYTHONHOME)]} { unsetenv PYTHONHOME }
    }
    if {![info exists env(TILE_FWK_DEVICE_ID)] || $env(TILE_FWK_DEVICE_ID) eq ""} {
        lappend variables TILE_FWK_DEVICE_ID $device
    }
    if {[file exists $environment/pyvenv.cfg]} { lappend variables VIRTUAL_ENV $environment }
} elseif {[module-info mode load]} {
    error "Nothing was loaded, since this node has no $description. Ask for a run of site.yml."
} else {
    return
}

set names {}
foreach {name value} $variables {
    # One that the shell has already, as from the login hook, is to outlast an unload.
    if {[module-info mode load] && [info exists env($name)] && $env($name) eq $value} continue
    setenv $name $value
    lappend names $name
}
setenv NPUOPS_MODULE_SET [join $names :]
foreach {name entries} $paths {
    prepend-path $name [join $entries :]
    setenv NPUOPS_MODULE_IN_$name [join $entries :]
}
"""


def _modulefile(what: str, folder: Path) -> str:
    about = f'module-whatis "The Ascend stack: {what}"\nset description {tcl_word(folder / _DESCRIPTION)}\n'
    return f"{_HEAD}{about}{_BODY}"


def modulefiles(stack: Stack, query: Query, release: str) -> list[Handed]:
    """`release` is the one that this run provides."""
    if not query["modulefiles"]:
        return []
    releases = {release, *(one.name for one in stack.releases() if os.path.exists(one / _DESCRIPTION))}
    named = {name: stack.environments / name / "builds" / ACTIVE for name in query["environments"]}
    texts = {
        **{name: _modulefile(f"the environment {name}", folder) for name, folder in named.items()},
        **{name: _modulefile(f"release {name}", stack.release(name)) for name in sorted(releases)},
        _DEFAULT: _modulefile("the active release", stack.path / "current"),
        ".version": f"{_HEAD}set ModulesVersion {_DEFAULT}\n",
    }
    folder = Path(query["modulefiles"], "ascend")
    return with_leftovers(stack, "modulefiles", [Handed(folder / name, text) for name, text in texts.items()])
