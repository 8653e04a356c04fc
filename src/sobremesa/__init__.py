"""Sobremesa: a games parlour that runs on one laptop, with no internet and no accounts."""

__version__ = "0.1.0"
