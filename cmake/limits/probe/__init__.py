"""Finds the limits that a file needs. `needs.py` tells how."""
