"""Blocks to Markdown and other formats: the one place that escapes text."""
