#!/bin/sh
# Builds the Python package, and checks it as installed from its wheel. The tools go in the target folder.
#   python.sh wheel|lint|test|bench|features
set -eu

target=${CARGO_TARGET_DIR:-target}
tools=$target/python/bin
needs() {
    "$tools/pip" install --quiet --disable-pip-version-check "$@"
}
[ -x "$tools/pip" ] || python3 -m venv "$target/python"

needs --constraint tests/python/requirements.txt maturin
rm -f dist/ghostball-*.whl
"$tools/maturin" build --release --out dist
[ "$1" != wheel ] || exit 0

needs --requirement tests/python/requirements.txt dist/ghostball-*.whl
needs --force-reinstall --no-deps dist/ghostball-*.whl
case $1 in
lint)
    "$tools/ruff" check
    "$tools/ruff" format --check crates examples scripts tests
    "$tools/mypy"
    ;;
test)
    cargo build --locked
    GHOSTBALL=$target/debug/ghostball "$tools/pytest" --quiet
    ;;
bench)
    cargo build --release -p ghostball --no-default-features --locked
    "${PYTHON:-$tools/python}" scripts/python_speed.py "$target/release/ghostball"
    ;;
features)
    shift
    cargo build --release -p ghostball --no-default-features --locked
    "$tools/python" scripts/bench.py "$target" "$@"
    ;;
esac
