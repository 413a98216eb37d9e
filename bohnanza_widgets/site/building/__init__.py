"""What `bohnanza-widgets site` does: gather a Python for the browser, and build JupyterLite around it."""
