"""The input fields and styled elements that controls, tabs and lessons are built from."""
