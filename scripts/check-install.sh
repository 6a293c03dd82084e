#!/bin/sh
# Installs the committed gpusim in each way that docs/install.md gives, outside the checkout, and
# runs it. make check-install builds the archives first.
set -eu
cd "$(dirname "$0")/.."
checkout=$PWD
module=$(go list -m)
commit=$(git rev-parse HEAD)
go mod download
downloads=$(go env GOMODCACHE)/cache/download
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
	echo "$*" >&2
	exit 1
}

# says TEXT COMMAND... runs a command that must fail with those words.
says() {
	text=$1
	shift
	if "$@" >said 2>&1 || ! grep -q "$text" said; then fail "$* should fail with \"$text\", and said: $(cat said)"; fi
}

# try PROGRAM BACKEND runs the pile, which must end on the same hash everywhere.
try() {
	hash=$("$1" run pile:200 --steps 30 --backend "$2" | sed -n 's/^hash *//p')
	if [ -z "$hash" ] || [ "$hash" != "${first:=$hash}" ]; then fail "$1 on the $2 gives the hash \"$hash\", not ${first:-one}"; fi
	version=$("$1" info | sed -n 's/^version *//p')
	case $version in "" | *devel*) fail "$1 has the version \"$version\"" ;; esac
	echo "$1 on the $2: hash $hash, version $version"
}

for archive in "$checkout"/dist/*.tar.gz; do tar -xzf "$archive"; done
for folder in gpusim-*; do
	for file in LICENSE NOTICES licences/three/LICENSE licences/github.com/go-gl/gl/LICENSE; do
		[ -s "$folder/$file" ] || fail "$folder lacks $file"
	done
	try "$folder/gpusim" gpu
	try "$folder/gpusim" cpu
done
if ldd gpusim-server-*/gpusim | grep -E 'X11|GL'; then fail "the server's program needs the libraries above"; fi
says "has no window" gpusim-server-*/gpusim demo

library=$(echo "$PWD"/libgpusim-*)
gcc "$library/example.c" -I"$library/include" -L"$library/lib" -lgpusim -Wl,-rpath,"$library/lib" -o example
./example | grep "the same hash" || fail "the C example has not run"
python=${PYTHON:-/usr/bin/python3}
"$python" -m pip install --quiet --no-index --no-deps --target site "$checkout"/dist/*.whl
[ -s site/gpusim/NOTICES ] || fail "the wheel lacks NOTICES"
hash=$(PYTHONPATH=site "$python" -c 'import gpusim; w = gpusim.World("pile:200"); w.step(30); print(f"{w.hash():016x}")')
[ "$hash" = "$first" ] || fail "the wheel gives the hash $hash, not $first"

# The module comes from the checkout, by git, and its dependencies from what is already downloaded.
export GIT_ALLOW_PROTOCOL=file GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$checkout.insteadOf" GIT_CONFIG_VALUE_0="https://$module"
export GOPRIVATE="$module" GOPROXY="file://$downloads" GOSUMDB=off GOMODCACHE="$scratch/modules" GOFLAGS=-trimpath GOWORK=off
GOBIN="$scratch/installed" go install "$module/cmd/gpusim@$commit"
try installed/gpusim gpu

CGO_ENABLED=0 GOBIN="$scratch/no-cgo" go install "$module/cmd/gpusim@$commit"
try no-cgo/gpusim cpu
for command in "run pile:10 --backend gpu" "bench pile:10 --backend gpu" "parity" "render pile:10 --out a.png" "demo"; do
	# shellcheck disable=SC2086 # the words of a command
	says "built without cgo" no-cgo/gpusim $command
done

mkdir program
cd program
snippet=$(awk '/^```$/ && inside { exit } inside; /^```go$/ { inside = 1 }' "$checkout/README.md")
cat >main.go <<GO
package main

import (
	"fmt"

	"$module"
	"$module/gpu"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
$snippet
}
GO
go mod init example.com/program
go get "$module@$commit" "$module/gpu@$commit"
go run . | grep -F -e '-4.9' || fail "the README's ball has not fallen 4.9 m"
echo "Every way of installing works."
