#!/bin/sh
# Installs the Debian or Ubuntu packages that are missing from the named groups.
set -eu

has() { command -v "$1" >/dev/null; }

wanted=
for group in "$@"; do
	case $group in
	build) wanted="$wanted make gcc libc6-dev pkg-config libgl-dev libegl-dev libx11-dev libxcursor-dev
		libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev" ;;
	peer) wanted="$wanted g++" ;;
	run) wanted="$wanted libegl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri" ;;
	test) wanted="$wanted xvfb xauth xdotool openbox glslang-tools spirv-tools" ;;
	python) wanted="$wanted git python3-numpy python3-pytest python3-distributed python3-hatchling python3-pip" ;;
	browser)
		# Ubuntu has Chromium under another name, as a snap.
		if ! has chromium && ! has chromium-browser && ! has google-chrome; then
			if grep -qs '^ID.*ubuntu' /etc/os-release; then wanted="$wanted chromium-browser"; else wanted="$wanted chromium"; fi
		fi
		;;
	emulators)
		has qemu-aarch64 || wanted="$wanted qemu-user"
		has node || wanted="$wanted nodejs"
		;;
	page) has npm || wanted="$wanted nodejs npm" ;;
	*)
		echo "$0: unknown group \"$group\"; choose from build, run, test, python, peer, browser, emulators and page" >&2
		exit 2
		;;
	esac
done
[ -n "$wanted" ] || exit 0

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
	echo "There is no apt here, so nothing is installed. If the next step fails, install" >&2
	# shellcheck disable=SC2086 # splitting puts the names on one line
	echo "your system's equivalents of these Debian packages:" $wanted >&2
	exit 0
fi

# A package also counts as installed when another provides it, as pkgconf does pkg-config.
installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' | tr -s ', ' '\n')
missing=
for package in $wanted; do
	echo "$installed" | grep -xF "$package" >/dev/null || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
if [ "$(id -u)" -ne 0 ]; then
	if ! command -v sudo >/dev/null; then
		echo "Packages are missing, and there is no sudo. As root, run: apt-get install$missing" >&2
		exit 1
	fi
	as_root=sudo
fi

echo "Installing with ${as_root:+sudo }apt-get:$missing" >&2
# One unreachable source fails the update, though the others may hold all that is needed.
$as_root apt-get update -qq || echo "apt-get update failed; trying the package lists at hand." >&2
# shellcheck disable=SC2086 # one argument for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
