"""What shows in a cell with no widget: a diagram, and the check of a student's function."""
