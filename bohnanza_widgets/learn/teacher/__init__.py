"""What a teacher sets: assignments, lessons written in Python, and the check of them all."""
