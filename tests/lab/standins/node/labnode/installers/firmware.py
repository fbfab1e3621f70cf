"""The firmware package. Only its success text is public; the refusals follow the driver's."""

from .. import faults, files, hardware, kernel
from . import hdk

ACTIONS = ("--full", "--upgrade", "--uninstall", "--check", "--version")

out = hdk.console("Firmware")


def main(package, arguments):
    if arguments in (["--check"], ["--version"]):
        return out.say(f"Version: {package.version}")
    with hdk.session(out):
        action, options = hdk.parse(out, arguments, ACTIONS, ("--quiet", "--force"))
        if action == "--uninstall":
            return _uninstall()
        hdk.check_chip(out, package)
        if not hdk.prefix_of("Driver") or not kernel.running_version():
            out.fail("ERR_NO:0x0080;ERR_DES:Driver package is not installed or not loaded, install it first.")
        if action == "--full" and "--quiet" not in options and hdk.prefix_of("Firmware"):
            hdk.confirm(out, "Firmware package has been installed, do you want to continue?")
        _flash(package)
        verb = "upgraded" if action == "--upgrade" else "installed"
        out.say(
            hdk.coloured(f"Firmware package {verb} successfully! ")
            + "Reboot now or after driver installation for the installation/upgrade to take effect."
        )
        return 2 if faults.is_on("firmware-exits-2") else 0


def uninstall_script(_prefix, _arguments):
    with hdk.session(out):
        _uninstall()


def _flash(package):
    out.say("Do not power off or restart the system during the installation/upgrade", "WARNING")
    if faults.is_on("firmware-fails") or hardware.VIRTUAL.exists():
        out.fail(f"Firmware upgrade failed, details in : {out.log}")
    files.write(hardware.FLASH, package.version)
    prefix = hdk.prefix_of("Driver")
    record = {"Version": package.version, "firmware_version": "1.0", "package_version": package.hdk}
    files.write_record(prefix / "firmware/version.info", record)
    script = prefix / "firmware/script/uninstall.sh"
    files.write_command(script, "uninstall", "firmware", script, prefix)
    hdk.remember(Firmware_Install_Type="full", Firmware_Install_Path_Param=prefix)
    out.say(f"The firmware of [{len(hardware.chips())}] chips are successfully upgraded.")


def _uninstall():
    """Removes the files. The chips keep what was flashed."""
    if not (prefix := hdk.prefix_of("Firmware")):
        out.fail("ERR_NO:0x0080;ERR_DES:Firmware package is not installed on this device, uninstall failed")
    files.remove(prefix / "firmware")
    hdk.forget("Firmware")
    out.say(hdk.coloured("Firmware package uninstalled successfully! ") + "Uninstallation takes effect immediately.")
