"""The game as another program meets it: a process, and lines of JSON."""

import json
import os
import subprocess
import sys
from pathlib import Path

MAIN = [sys.executable, str(Path(__file__).parents[1] / "main.py")]


class Client:
    def __init__(self, *arguments, home=None, env=None):
        env = os.environ | ({"FIVERINGS_HOME": str(home)} if home else {}) | (env or {})
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*MAIN, "play", "--json", *arguments], stdin=pipe, stdout=pipe, stderr=pipe, env=env
        )
        self.last = None  # The decision that is waiting, or the end.
        self.opening = self.read()

    def read(self):
        """Every line up to the next decision or the end."""
        lines = []
        while line := self.process.stdout.readline():
            lines.append(json.loads(line))
            if lines[-1]["type"] in ("decision", "end"):
                self.last = lines[-1]
                break
        return lines

    def write(self, answer):
        self.process.stdin.write(
            (answer if isinstance(answer, bytes) else json.dumps(answer).encode()) + b"\n"
        )
        self.process.stdin.flush()

    def send(self, answer):
        self.write(answer)
        return self.read()

    def follow(self):
        return self.send(self.last["suggested"])

    @property
    def playing(self):
        return self.last["type"] == "decision"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
