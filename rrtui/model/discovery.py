"""Catalogues (systems, reports, settings, commands) fill as their modules load, so a new one is one new file."""

import importlib
from functools import cache


@cache
def load_package(name: str) -> None:
    """Import every module directly inside the package."""
    import pkgutil

    for module in pkgutil.iter_modules(importlib.import_module(name).__path__):
        importlib.import_module(f"{name}.{module.name}")
