"""The static site: its pages, and the Python that they run."""
