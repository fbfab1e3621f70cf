---
# The default scenario has CANN 8.5.0 and 9.0.0.
spares:
  hosts:
    spare_a3:
      ascend_cann_version: "9.1.0"
