"""FIDE's open checker, gacrux, run as its own program."""

import subprocess
import sys


def gacrux(tool, *arguments):
    command = [sys.executable, "-m", f"gacrux.{tool}", "-b", "utf-8", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def gacrux_points(path):
    """By pairing number."""
    _, *rows = gacrux("tiebreakchecker", "-i", path, "-s", "-d", "T", "-t", "PTS").strip().splitlines()
    return {int(row.split()[0]): float(row.split()[2]) for row in rows}
