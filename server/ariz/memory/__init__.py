"""The search for like problems in a workspace, and its index."""
