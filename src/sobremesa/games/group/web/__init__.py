"""A group in the browser."""
