"""The panels that teach: lessons and their kinds of step, practice, and the map of the course."""
