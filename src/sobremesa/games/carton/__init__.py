"""CARTON numérico: a 100-card bingo in octal, decimal or hexadecimal."""
