"""The user interface, with no tie to Jupyter: a session, its panels, and the browser's module."""
