"""The air-gap bundle: collecting one from the inventory, and holding a run to one."""
