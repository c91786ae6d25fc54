#!/bin/sh
# Builds the page into dist/web, and what its test needs into the target folder.
set -eu

target=${CARGO_TARGET_DIR:-target}
built=$target/wasm32-unknown-unknown/web
bindgen=$target/tools/bin/wasm-bindgen

# The tool has to be of the very version that the game is built with.
version=$(cargo pkgid --locked wasm-bindgen | sed 's/.*@//')
if [ "$("$bindgen" --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --version "=$version" --bin wasm-bindgen \
        --root "$target/tools" --force
fi

cargo build --profile web --target wasm32-unknown-unknown -p ghostball -p ghostball-server --bin ghostball \
    --example pinned_breaks --example rough_line --locked
bind() {
    "$bindgen" --target web --no-typescript --remove-name-section --remove-producers-section --out-dir "$built/bound" "$1"
}
bind "$built/ghostball.wasm"
bind "$built/examples/pinned_breaks.wasm"
bind "$built/examples/rough_line.wasm"

rm -rf dist/web
mkdir -p dist/web/BUILD
cp web/* "$built/bound/ghostball.js" dist/web/BUILD
cp assets/fonts/DroidSansFallbackFull.ttf dist/web/BUILD/chinese.ttf
gzip -9 -n <"$built/bound/ghostball_bg.wasm" >dist/web/BUILD/ghostball.wasm.gzipped
cp assets/desktop/ghostball.svg assets/desktop/ghostball.png dist/web

# The folder is named by its contents, so that no page or cache mixes the files of two builds.
hash=$(cat dist/web/BUILD/* | python3 -c 'import hashlib, sys; print(hashlib.sha256(sys.stdin.buffer.read()).hexdigest()[:12])')
mv dist/web/BUILD/app.webmanifest dist/web
rm dist/web/BUILD/index.html dist/web/BUILD/offline.js
mv dist/web/BUILD "dist/web/$hash"
listed=$(cd dist/web && find . -type f ! -name chinese.ttf | cut -c 3- | sort | xargs)
for file in index.html offline.js; do
    sed "s/BUILD/$hash/; s|LISTED|$listed|" "web/$file" >"dist/web/$file"
done
python3 scripts/licences.py wasm32-unknown-unknown >dist/web/licences.txt
echo dist/web
