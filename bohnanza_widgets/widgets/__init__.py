"""The notebook host. Each widget is a thin anywidget class around a session."""
