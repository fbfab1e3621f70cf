"""The chips' network, on the controller: who gets which address, and what shows only across nodes."""
