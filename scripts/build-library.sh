#!/bin/sh
# Builds the C library as FILE: build-library.sh FILE [VERSION]
set -eu
case $1 in
/*) out=$1 ;;
*) out=$PWD/$1 ;;
esac
cd "$(dirname "$0")/.."
version=${2:-$(git describe --tags --always --dirty 2>/dev/null || echo unversioned)}
mkdir -p "$(dirname "$out")"

# The library needs only libc, as the server's program does (see dist.sh), and exports only what its header declares.
link="-Wl,--wrap=eglGetProcAddress,--defsym=__wrap_eglGetProcAddress=0,--as-needed"
link="$link,--version-script=$PWD/cmd/libgpusim/exports.map,-soname,libgpusim.so"

# The C is thousands of one-line calls into OpenGL. To optimise them gains nothing, and slows the first build.
CGO_ENABLED=1 CGO_CFLAGS=-O0 go build -buildmode=c-shared -buildvcs=false -trimpath -tags egl \
	-ldflags "-s -X main.version=$version -extldflags '$link'" -o "$out" ./cmd/libgpusim
# cgo writes a header of its own inner names.
rm -f "${out%.*}.h"
