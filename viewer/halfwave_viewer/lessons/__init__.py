"""Guided lessons: text files with Markdown text and the scenes of their steps."""
