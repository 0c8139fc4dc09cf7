"""Model clients: the only code on the network."""
