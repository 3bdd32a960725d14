"""Runs the `main` of each module in a folder, or of those named on the command line."""

import pkgutil
import sys
import time
from importlib import import_module
from pathlib import Path


def run_all(package, file):
    names = [
        found.name
        for found in pkgutil.iter_modules([str(Path(file).parent)])
        if not found.name.startswith("_")
    ]
    for name in sys.argv[1:] or names:
        if main := getattr(import_module(f"{package}.{name}"), "main", None):
            print(f"\n== {name}", flush=True)
            began = time.perf_counter()
            main()
            print(f"({time.perf_counter() - began:.0f} s)", flush=True)
