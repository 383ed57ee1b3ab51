"""Text to `Reading`, one module a stage."""
