"""Decides what is ready, stale or blocked, and runs it."""
