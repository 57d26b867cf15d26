# `make play` and `make test` do all their own set-up, given Python 3.11+ and Node.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BIOME := npx --yes @biomejs/biome@2.6.11

.PHONY: play site zip test lint smoke messages

play: $(VENV)/.play
	$(BIN)/parlour $(ARGS)

site: $(VENV)/.play
	$(BIN)/parlour build _site --base-url "$$BASE_URL" --relay "$$RELAY"

zip: site
	$(BIN)/python -c 'import shutil; shutil.make_archive("parlour-site", "zip", "_site")'

test: lint
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m tests.browser.mosquitto
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings --no-errors-on-unmatched --colors=off .
	$(BIN)/python -m scripts.actionlint .github/workflows/*.yml

smoke: $(VENV)/.test
	$(BIN)/python -m tests.browser.smoke $(ARGS)

messages: $(VENV)/.play
	$(BIN)/python -m parlour.site.messages

$(BIN)/pip:
	@command -v $(PYTHON) >/dev/null || { echo "$(PYTHON) was not found. Install Python 3.11 or newer, or run: make PYTHON=/path/to/python"; exit 1; }
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Parlour needs Python 3.11 or newer. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.test: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[test]"
	@touch $@ $(VENV)/.play
