"""What `bohnanza-widgets site` does: gather a Python for the browser, pack the course, and build JupyterLite."""
