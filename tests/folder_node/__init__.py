"""A node in a temporary folder, on which the real playbooks and modules run without root or a container."""
