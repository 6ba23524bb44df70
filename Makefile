PYTHON ?= python3
SEED ?= 1
BIN := .venv/bin
PIP := -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
HARBOR := .venv/harbor
INSPECT := .venv/inspect

.PHONY: demo install test test-long lint wheel-test proof-sample proof trust bench harbor lock

demo: install
	$(BIN)/spar run haunted-service --agent house:standard

install: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo 'Sparring needs Python 3.11 or later. Name one: make PYTHON=python3.12'; exit 1; }
	$(PYTHON) -m venv .venv
	$(BIN)/python $(PIP) --require-hashes -r requirements.txt
	$(BIN)/python $(PIP) --no-deps -e .
	$(BIN)/python -m compileall -q src
	touch $@

.venv/developing: .venv/installed requirements-dev.txt
	$(BIN)/python $(PIP) --require-hashes -r requirements-dev.txt
	touch $@

test: .venv/developing
	$(PYTEST) -m 'not long'

test-long: .venv/developing
	$(PYTEST) -m long

lint: .venv/developing
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-test: install
	.ci/installed-elsewhere

proof-sample: install
	$(BIN)/spar verify
	$(BIN)/spar verify --tier 4

proof: install
	$(BIN)/spar verify --seed $(SEED) --seeds 25 --cover values
	$(BIN)/spar verify haunted-service --seed $$(($(SEED) + 25)) --seeds 75 --cover pairs
	$(BIN)/spar verify --tier 4 --seed $(SEED) --seeds 10
	$(BIN)/python benchmarks/house_bots.py --seed $(SEED)

trust: .venv/developing
	set -e; for name in mutation steadiness styles; do $(BIN)/python benchmarks/$$name.py; done

bench: .venv/developing harbor $(INSPECT)/bin/inspect
	$(BIN)/python benchmarks/peers.py $(INSPECT) $(HARBOR)
	set -e; for name in grading templates frontier sandbox match gateway trace simulations insights scale suite server leaks faults limits; do $(BIN)/python benchmarks/$$name.py; done

# Harbor is a peer in benchmarks and validates our ATIF. It needs a later Python, so it gets the toolchain's.
harbor: $(HARBOR)/bin/harbor

$(HARBOR)/bin/harbor: | .venv/installed
	"$$($(BIN)/python -c 'from sparring.sandbox.toolchain import part; print(part("python"))')/bin/python" -m venv $(HARBOR)
	$(HARBOR)/bin/python $(PIP) 'harbor==0.26.*'

# Inspect reaches a model's server through the openai package, which it does not bring.
$(INSPECT)/bin/inspect: | .venv/installed
	$(PYTHON) -m venv $(INSPECT)
	$(INSPECT)/bin/python $(PIP) 'inspect-ai==0.3.*' openai

# Needs uv. The lock files hold versions and hashes, and no download addresses.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate \
		pyproject.toml -o requirements.txt
	uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate \
		pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt
