"""The server behind `serve`. It needs the extra of that name."""
