"""The venue scheduler: what is to be placed, a solver that places it, and a checker that judges any placing."""
