"""The folder beside a problem file."""
