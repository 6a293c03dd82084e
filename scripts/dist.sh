#!/bin/sh
# Builds dist/gpusim-VERSION-linux-ARCH.tar.gz, and gpusim-server-…, which has no window and needs no X11;
# libgpusim-…, with the C library; and Python's wheel.
set -eu
cd "$(dirname "$0")/.."
version=${1:-$(git describe --tags --always --dirty 2>/dev/null || echo unversioned)}
if [ "$(go env GOOS)" != linux ]; then
	echo "make dist builds for Linux only; docs/install.md has the other systems." >&2
	exit 1
fi

# keep NAME SOURCE FOLDER copies the licences in a source tree, with those of what it has taken in.
keep() {
	files=$(cd "$2" && find . -type f ! -name '*.go' ! -path '*/testdata/*' \( -iname 'licen[cs]e*' -o -iname 'copying*' -o \
		-iname 'notice*' -o -name PATENTS -o -ipath '*licenses/*' -o -path '*/gofont/ttfs/README' \))
	if [ -z "$files" ]; then
		echo "$1 has no licence in $2" >&2
		exit 1
	fi
	echo "$files" | while read -r file; do install -D -m 644 "$2/$file" "$3/licences/$1/$file"; done
}

# notices FOLDER PACKAGE TAGS gathers the licences of all that a package links in.
notices() {
	modules=$(CGO_ENABLED=1 go list -deps -tags "$3" -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' "$2")
	install -D -m 644 "$(go env GOROOT)/LICENSE" "$1/licences/go/LICENSE"
	{
		echo "gpusim is under the licence in LICENSE. It holds the following, whose own are in licences/."
		echo "Portions of this software are copyright The FreeType Project (www.freetype.org)."
		echo
		echo "go $(go env GOVERSION)"
		if [ "$2" = ./cmd/gpusim ]; then
			keep three live/page/node_modules/three "$1"
			echo "three $(node -p 'require("./live/page/package.json").dependencies.three')"
		fi
		echo "$modules" | sort -u | while read -r module release source; do
			keep "$module" "$source" "$1"
			echo "$module $release"
		done
	} >"$1/NOTICES"
}

# begin NAME starts an archive's folder, and pack ends it.
begin() {
	name=$1-$version-linux-$(go env GOARCH)
	folder=dist/$name
	mkdir -p "$folder"
	cp -R LICENSE README.md docs "$folder"
}

pack() {
	tar --sort=name --owner=0 --group=0 --numeric-owner -C dist -czf "$folder.tar.gz" "$name"
	rm -r "$folder"
	echo "$folder.tar.gz"
}

# archive NAME TAGS LINKER-FLAGS
archive() {
	begin "$1"
	CGO_ENABLED=1 go build -trimpath -tags "$2" -ldflags "-s -X main.version=$version $3" -o "$folder/" ./cmd/gpusim
	cp api.txt "$folder"
	notices "$folder" ./cmd/gpusim "$2"
	pack
}

rm -rf dist
archive gpusim "" ""
# go-gl links libEGL for one function that is never called, as package gpu loads libEGL itself.
# Without that link, the program also starts on a server that has no OpenGL.
archive gpusim-server egl "-extldflags=-Wl,--wrap=eglGetProcAddress,--defsym=__wrap_eglGetProcAddress=0"

begin libgpusim
scripts/build-library.sh "$folder/lib/libgpusim.so" "$version"
install -D -m 644 cmd/libgpusim/gpusim.h "$folder/include/gpusim.h"
install -m 644 examples/c/main.c "$folder/example.c"
notices "$folder" ./cmd/libgpusim egl
(export GPUSIM_VERSION="$version" GPUSIM_NOTICES="$PWD/$folder" && cd python && "${PYTHON:-python3}" -m hatchling build --target wheel --directory ../dist)
chmod 644 dist/*.whl
pack
(cd dist && sha256sum ./*.tar.gz ./*.whl >SHA256SUMS)
