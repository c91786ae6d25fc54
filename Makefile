# `run` and `test` build the same crates in one profile, so that they share one build of Bevy.

TARGET := $(or $(CARGO_TARGET_DIR),target)
PORT := 8000
NO_WINDOW := cargo build --release -p ghostball --no-default-features --locked

.PHONY: help run test wheel python-test python-lint python-bench web serve web-test dist soak online-soak bench engine-bench endure pictures ladder puzzles

help:
	@echo 'make run       Start the game; pass arguments as ARGS="watch --seed 1"'
	@echo 'make test      Run the tests'
	@echo 'make wheel     Build the Python package, into dist/'
	@echo 'make web       Build the game as a page, into dist/web'
	@echo 'make serve     Build the page, and serve it and its rooms to this machine; PORT=8000'
	@echo 'make web-test  Build the page, and play it in Chromium'
	@echo 'make dist      Pack a release build into dist/'
	@echo 'make soak      Run the long test of the physics engine'
	@echo 'make online-soak  Kill, fuzz and load a server on this machine'
	@echo 'make bench     Time each feature through each interface'
	@echo 'make engine-bench, python-bench  Time the engine, from Rust and from Python'
	@echo 'make endure    Give the window half an hour of random use'
	@echo 'make pictures  Remake the pictures in the manual'
	@echo 'make ladder    Replay the tournament that rates the ladder'
	@echo 'make puzzles   Find the built-in puzzles again'

run:
	@sh scripts/setup.sh run
	cargo build --locked
	"$(TARGET)/debug/ghostball" $(ARGS)

test:
	@sh scripts/setup.sh test
	cargo test --locked
	@$(MAKE) --no-print-directory python-test

wheel:
	@sh scripts/setup.sh python
	sh scripts/python.sh wheel

python-test python-lint python-bench:
	@sh scripts/setup.sh python
	sh scripts/python.sh $(@:python-%=%)

web:
	@sh scripts/setup.sh web
	sh scripts/web.sh

serve: web
	$(NO_WINDOW)
	"$(TARGET)/release/ghostball" serve --page dist/web --port $(PORT) $(ARGS)

web-test: web
	@sh scripts/setup.sh web-test
	$(NO_WINDOW)
	npm install --prefix tests/web --no-package-lock --no-audit --no-fund
	TARGET="$(TARGET)" node --test --test-concurrency=1 tests/web/page.test.js tests/web/online.test.js

soak:
	@sh scripts/setup.sh rust
	cargo test --release -p ghostball-physics --no-default-features --test engine --locked -- pinned_hash
	cargo test --release -p ghostball-physics --no-default-features --test engine --locked -- --ignored --nocapture soak

online-soak:
	@sh scripts/setup.sh test
	cargo test --test cli --locked -- --ignored --nocapture online
	FUZZ_ROUNDS=2500 cargo test --test rooms --locked mangled
	$(NO_WINDOW)
	cargo build --release -p ghostball-server --examples --locked
	sh scripts/load.sh "$(TARGET)/release" 9900

bench: web
	@sh scripts/setup.sh test && sh scripts/setup.sh web-test
	cargo build --locked
	npm install --prefix tests/web --no-package-lock --no-audit --no-fund
	sh scripts/python.sh features $(ARGS)

engine-bench:
	@sh scripts/setup.sh rust
	$(NO_WINDOW)
	"$(TARGET)/release/ghostball" bench tests/cases/speed-break.jsonl --repeat 20
	"$(TARGET)/release/ghostball" bench tests/cases/speed-midgame.jsonl --repeat 100
	cargo run --release -p ghostball-physics --no-default-features --example crowd --locked

dist:
	@sh scripts/setup.sh dist
	cargo build --release -p ghostball --locked
	sh scripts/dist.sh "$(TARGET)/release/ghostball"

endure:
	@sh scripts/setup.sh test
	cargo build --locked
	cargo test --lib --locked -- --ignored random_use
	sh scripts/endure.sh "$(TARGET)/debug/ghostball" 20

pictures:
	@sh scripts/setup.sh test
	cargo build --locked
	sh scripts/pictures.sh "$(TARGET)/debug/ghostball"

TOOL := cargo run -p ghostball --no-default-features --features tools --locked --example

ladder:
	@sh scripts/setup.sh rust
	$(TOOL) rate_ladder -- --output assets/ladder.json

puzzles:
	@sh scripts/setup.sh rust
	$(TOOL) find_puzzles -- --output assets/puzzles.jsonl
