"""Building the Windows installer and the portable zip, on Linux: `make windows`."""
