"""Panels: plain Python that draws a widget and answers its intents, with no tie to Jupyter."""
