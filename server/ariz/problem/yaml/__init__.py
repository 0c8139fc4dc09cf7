"""YAML problem files, front matter and fenced blocks."""
