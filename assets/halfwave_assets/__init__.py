"""Files that ship beside the code: lessons, styles and the built 3-D bundle."""
