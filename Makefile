PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
INSTALL := "$(BIN)/python" -m pip install --quiet --constraint constraints.txt
export PATH := $(BIN):$(PATH)

.PHONY: lists test lint repro benchmarks pictures pins

lists: $(VENV)/.base
	"$(BIN)/fives" build

test: $(VENV)/.dev
	"$(BIN)/pytest" --numprocesses 2 --dist worksteal

lint: $(VENV)/.dev
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

repro: $(VENV)/.dev
	"$(BIN)/dvc" repro

benchmarks: $(VENV)/.dev
	"$(BIN)/python" benchmarks/commands.py
	"$(BIN)/python" benchmarks/first_prompt.py
	"$(BIN)/python" benchmarks/mending.py
	"$(BIN)/python" benchmarks/reading.py
	"$(BIN)/python" benchmarks/report.py

pictures: $(VENV)/.dev
	PYTHONPATH=tests "$(BIN)/python" docs/pictures.py

# Takes the newest versions that pyproject.toml allows, for every platform and Python.
pins: $(VENV)/.base
	"$(BIN)/python" -m pip install --quiet uv
	"$(BIN)/uv" pip compile --quiet --universal --python-version 3.11 --upgrade --all-extras \
		--no-header --no-annotate --output-file constraints.txt pyproject.toml

$(VENV)/.base: pyproject.toml constraints.txt
	$(PYTHON) -m venv "$(VENV)"
	$(INSTALL) --editable .
	"$(BIN)/python" -m compileall -q pipeline
	touch "$@"

$(VENV)/.dev: $(VENV)/.base
	$(INSTALL) --editable ".[dev]"
	touch "$@"
