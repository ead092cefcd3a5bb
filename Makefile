PYTHON ?= python3
ARGS ?=
WORKERS ?= auto
export PATH := $(CURDIR)/.venv/bin:$(PATH)

PIP := .venv/bin/python -m pip install --quiet --constraint constraints.txt
# Tests start Python many times, and without bytecode each start compiles the server again.
PYTEST := PYTHONDONTWRITEBYTECODE= .venv/bin/pytest --numprocesses $(WORKERS) \
	--dist loadfile --no-loadscope-reorder
KERNELS := $(if $(ARGS),,kernels)
CLIENT := $(shell find client_web sentences -name __pycache__ -prune -o -name node_modules -prune -o -type f -print)

.PHONY: run test test-long check dev client kernels generate constraints

run: .venv/installed  ## Serve. Pass flags with ARGS="--lan".
	@.venv/bin/euchre serve $(ARGS)

test: client $(KERNELS)  ## Test every feature, or some with ARGS="tests/engine".
	@scripts/system_packages.sh
	cd client_web && deno test --quiet --allow-read src
	$(PYTEST) -m "not long" $(ARGS)

test-long: client $(KERNELS)  ## Test sweeps, installs, training, long chaos and other browsers.
	@scripts/system_packages.sh long
	$(PYTEST) -m long $(ARGS)

check: dev  ## Lint and type-check.
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports --no-logo
	cd client_web && deno task check

dev: .venv/dev-installed

client: dev  ## Rebuild the web page.
	cd client_web && deno task build

# Before a whole run, or every test process would compile the same code at the same time.
kernels: dev  ## Compile the bots and the coach, unless that is cached.
	@.venv/bin/euchre arena expert pimc --deals 2 --games 0 >/dev/null
	@.venv/bin/python -c "from euchre_server.bots.workers.rehearsal import rehearse; rehearse()"
	@.venv/bin/euchre review examples/game.egn >/dev/null

generate: dev  ## After a change to the protocol, the rules' options or a stored type.
	.venv/bin/python scripts/export_protocol.py
	cd client_web && deno task generate
	.venv/bin/python -m tests.formats.schema

constraints: .venv/bin/python  ## Pin for every Python and system. ARGS=--upgrade moves the pins.
	$(PIP) uv
	.venv/bin/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--quiet --no-header --no-annotate --output-file constraints.txt $(ARGS)

.venv/bin/python:
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11" \
		if sys.version_info < (3, 11) else 0)'
	@$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# Installing also bundles the web page.
.venv/installed: pyproject.toml constraints.txt $(CLIENT) | .venv/bin/python
	@echo "Installing into .venv. The first time takes a minute or two."
	@$(PIP) --editable .
	@touch $@

.venv/dev-installed: pyproject.toml constraints.txt | .venv/bin/python
	$(PIP) --editable '.[dev]'
	@touch $@
