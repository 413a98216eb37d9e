"""A class: its file, its students, shared tables, worksheets and reports. Plain logic, with no widgets."""
