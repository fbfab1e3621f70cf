---
# Without this, a host that has no NPU is left untouched.
ascend_chip: none
