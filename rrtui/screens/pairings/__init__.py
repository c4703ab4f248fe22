"""The Pairings section: rounds, results and repairs."""
