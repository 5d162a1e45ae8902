# shellcheck shell=bash
# Sourced by the other scripts. It moves to the root of the repository.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

say() { printf '==> %s\n' "$*" >&2; }

die() {
	printf 'error: %s\n' "$*" >&2
	exit 1
}

have() { command -v "$1" >/dev/null; }

as_root() {
	if [ "$(id -u)" = 0 ]; then
		"$@"
	elif have sudo; then
		sudo "$@"
	else
		die "there is no sudo here; as root, run: $*"
	fi
}

# need PURPOSE PACKAGE... installs those of the Debian packages that are missing.
need() {
	local purpose=$1 package missing=()
	shift
	if ! have apt-get; then
		say "Not Debian or Ubuntu, so nothing is installed. Needed for $purpose, by Debian's names: $*"
		return
	fi
	for package; do
		dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
			missing+=("$package")
	done
	[ ${#missing[@]} -gt 0 ] || return 0

	say "Installing for $purpose: ${missing[*]}"
	if [ -z "${apt_is_updated-}" ]; then
		# One unreachable source must not stop an install from the others.
		as_root apt-get update -qq || true
		apt_is_updated=yes
	fi
	as_root env DEBIAN_FRONTEND=noninteractive \
		apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >/dev/null
}

need_go() {
	go list -m >/dev/null || die "Go $(sed -n 's/^go //p' go.mod) or later must be on PATH; get it from https://go.dev/dl/"
}

need_fyne() {
	need_go
	need "building the viewer" gcc libc6-dev pkg-config libgl-dev libgl1-mesa-dri \
		libx11-dev libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev libxxf86vm-dev
}

need_octave() {
	need "GNU Octave, the fallback engine" octave ghostscript fonts-freefont-otf fonts-dejavu-core
	# Debian's flavours of gnuplot exclude each other, so keep the one that is here.
	have gnuplot || need "Octave's figures" gnuplot-nox
}
