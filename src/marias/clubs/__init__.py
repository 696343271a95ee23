"""Seating plans, standings and ratings. No HTTP and no SQL."""
