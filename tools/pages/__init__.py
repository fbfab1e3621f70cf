"""The manual's generated pages. Each module here has a PAGE, and a render() that gives its text."""
