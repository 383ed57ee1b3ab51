"""Solving game trees."""
