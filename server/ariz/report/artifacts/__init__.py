"""The `engineering` analysis as seven linked records, for other programs."""
