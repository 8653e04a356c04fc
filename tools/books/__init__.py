"""The builder of the Picas y Fijas opening books: `python -m tools.books`."""
