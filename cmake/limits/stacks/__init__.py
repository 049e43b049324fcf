"""Stops a file's evaluations at a low limit, and reads where in the source each one was."""
