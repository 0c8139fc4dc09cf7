"""Puts a concept under scrutiny. Like a stage, a review is a pure replay of the stored answers."""
