"""The smallest game: call a coin that has been tossed. Copy this folder to start another."""
