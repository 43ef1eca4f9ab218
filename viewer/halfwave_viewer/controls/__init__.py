"""Widgets that edit the scene, and file uploads and downloads."""
