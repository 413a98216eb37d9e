"""The widgets. Each is a thin anywidget class around a panel, which draws it and answers its intents."""
