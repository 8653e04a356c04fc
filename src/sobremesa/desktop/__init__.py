"""What a double click runs on Windows: the parlour, with no window of its own."""
