"""Runs the `main` of each module in a folder, or of those named on the command line."""

import pkgutil
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path


def run_all(package, file):
    names = sys.argv[1:] or [
        found.name
        for found in pkgutil.iter_modules([str(Path(file).parent)])
        if not found.name.startswith("_")
    ]
    if len(names) > 1:
        # A process each, or one part would be timed with the caches and the heap that another left.
        for name in names:
            if failure := subprocess.call([sys.executable, "-m", package, name]):
                sys.exit(failure)
    elif main := getattr(import_module(f"{package}.{names[0]}"), "main", None):
        print(f"\n== {names[0]}", flush=True)
        began = time.perf_counter()
        main()
        print(f"({time.perf_counter() - began:.0f} s)", flush=True)
