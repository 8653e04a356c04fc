# `make run` starts the parlour. Every target sets up what it needs in .venv.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
KOKORO_JS := 1.2.1

.PHONY: run picas carton flota test test-browsers crash windows test-windows lint format messages film voice

run: .venv/.run
	@$(BIN)/sobremesa serve $(ARGS)

picas carton flota: .venv/.run
	@$(BIN)/sobremesa $@ $(ARGS)

test: .venv/.dev
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal $(ARGS)

test-browsers: .venv/.dev
	$(INSTALL) -e '.[browsers]'
	$(BIN)/python -m tools.browsers
	SE_OFFLINE=true SE_AVOID_STATS=true xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' \
		$(BIN)/python -m pytest tests/browsers $(ARGS)

crash: .venv/.dev
	KILLS=200 $(BIN)/python -m pytest -s tests/web/test_crash.py -k acknowledged

windows: .venv/.run
	$(BIN)/python -m tools.windows $(ARGS)

test-windows: .venv/.dev
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tools.windows
	$(BIN)/python -m pytest tests/windows/under_wine.py $(ARGS)

lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	$(BIN)/python -m tools.browser_types
	node_modules/typescript-7/bin/tsc
	node_modules/typescript-7/bin/tsc --project tools/compat
	node tools/compat/main.js

format: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/biome check --write

messages: .venv/.dev
	$(BIN)/python -m tools.messages

# The blank, silent minute that keeps a phone's screen on. It needs ffmpeg.
film:
	ffmpeg -y -loglevel error -f lavfi -i color=s=16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 60 \
		-profile:v baseline -bsf:v filter_units=remove_types=6 -bitexact -movflags +faststart \
		src/sobremesa/web/static/shared/awake.mp4

voice: build/voice/.ready
	build/voice/bin/python -m tools.voice --voices build/voice/kokoro-js-$(KOKORO_JS).tgz $(ARGS)

build/voice/.ready: pyproject.toml constraints.txt
	espeak-ng --version
	$(PYTHON) -m venv build/voice
	build/voice/bin/python -m pip install --quiet -c constraints.txt -e '.[voice]'
	npm pack --silent --pack-destination build/voice kokoro-js@$(KOKORO_JS)
	@touch $@

.venv/.run: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Sobremesa necesita Python 3.11 o posterior.")'
	@echo "Preparando Sobremesa (solo la primera vez)..."
	@$(PYTHON) -m venv .venv
	@$(INSTALL) -e .
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/.dev: .venv/.run
	$(INSTALL) -e '.[dev]'
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund
