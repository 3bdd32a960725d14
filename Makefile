ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

.PHONY: play test test-llm lint bench soak

play: .venv/game
	@$(BIN)/python main.py

test: .venv/tools
	$(BIN)/python -m pytest -n auto

test-llm: .venv/tools
	$(BIN)/python -m tests.llm

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/tools
	$(BIN)/python -m tests.bench

soak: .venv/tools
	$(BIN)/python -m tests.soak

.venv/game: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@echo ready > $@

.venv/tools: .venv/game
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	@echo ready > $@
