"""Problem files: text to data with positions, and edits back into text."""
