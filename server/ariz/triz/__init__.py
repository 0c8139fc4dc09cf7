"""The TRIZ tables, cards and their look-ups."""
