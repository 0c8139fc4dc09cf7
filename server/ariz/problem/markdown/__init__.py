"""Markdown problem files."""
