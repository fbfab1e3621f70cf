from tools.pages.troubleshooting import PAGE, render  # noqa: F401
