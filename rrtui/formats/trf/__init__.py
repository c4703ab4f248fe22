"""FIDE's Tournament Report File: TRF-06, TRF-16, TRF-2026 and the engines' extensions."""
