"""The Results section: standings and what follows from them."""
