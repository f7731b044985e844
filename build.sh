#!/usr/bin/env bash
# Builds, tests and measures Busbar.
set -euo pipefail
cd "$(dirname "$0")"

dist=${DIST:-dist}

usage() {
	cat <<-END
		Usage: ./build.sh [web | serve [FLAGS] | cluster | release | test | soak [FLAGS] | fuzz [SECONDS] | bench]

		  (nothing)  build the native binary and the web bundle into dist/, or \$DIST
		  web        build the web bundle alone
		  serve      build the web bundle, and serve it and its rooms with the flags of "busbar serve"
		  cluster    run three NATS nodes, three servers and HAProxy on loopback, until Ctrl+C (Linux)
		  release    make the archives for every platform in dist/release
		  test       check formatting, vet, lint and run every test
		  soak       put a server through kills, a full disk, damage and large rooms, for some minutes (Linux)
		  fuzz       fuzz the readers of levels, moves and share codes, each for 60 seconds or SECONDS
		  bench      run the benchmarks, which take some minutes
	END
}

step() { printf '\n== %s\n' "$*"; }

in_wasm() { GOOS=js GOARCH=wasm "$@"; }

module_dir() { go list -m -f '{{.Dir}}' "$1"; }

megabytes() { wc -c | awk '{ printf "%.1f MB", $1 / 1e6 }'; }

# Call it after a build, which is what puts the modules in the cache.
licences() {
	local module
	step "The Go fonts"
	cat "$(module_dir golang.org/x/image)/font/gofont/ttfs/README"
	step "The M+ 1p font"
	awk '/^## / { wanted = /mplus-1p/; next } wanted && !/^```/ { print; found = 1 } END { exit !found }' \
		"$(module_dir github.com/hajimehoshi/ebiten/v2)/examples/resources/fonts/license.md"
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}' . | sort -u | while read -r module; do
		step "$module"
		find "$(module_dir "$module")" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'notice*' \) -exec cat {} +
	done
	if [[ -f $(go env GOROOT)/LICENSE ]]; then # some distributions keep it elsewhere
		step "Go"
		cat "$(go env GOROOT)/LICENSE"
	fi
}

build_native() {
	local binary
	binary=$dist/busbar$(go env GOEXE)
	go build -trimpath -ldflags='-s -w' -o "$binary" .
	licences >"$dist/licences.txt"
	echo "Built $binary: $(megabytes <"$binary")"
}

build_web() {
	local web=$dist/web
	local program=$web/busbar.wasm
	# These packages seldom run once the game has started, so they are built for size, with no inlining.
	local small=(
		-gcflags={go/...,text/...,archive/...,log/...,net/...,regexp/...,math/big,encoding/{gob,json}}=-l
		-gcflags=github.com/{pelletier/...,hajimehoshi/ebiten/v2/internal/shader...}=-l
		-gcflags=busbar/internal/{app,profile,cardroom/...,site/{audit,explain,levelfile,sitegen}}=-l
		-gcflags=busbar/{scenes/{editor,holdem,lobby,menu},sim/tourney}=-l
	)
	in_wasm go build -trimpath "${small[@]}" -ldflags='-s -w' -o "$program" .
	# The copy in a downloaded toolchain is read-only, and cp would keep it so.
	install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$web"
	install -m 644 "$(module_dir github.com/hajimehoshi/ebiten/v2)/examples/resources/fonts/mplus-1p-regular.ttf" "$web"
	in_wasm licences >"$web/licences.txt"
	go run ./wasm/pack "$web"

	echo "Built $web: busbar.wasm is $(megabytes <"$program"), or $(gzip -c "$program" | megabytes) gzipped"
	echo "To play it:    ${DIST:+DIST=$dist }./build.sh serve"
	echo "To publish it: copy that folder to any path of a static host"
}

# stage builds one program, and its licences, into a folder of the release.
stage() {
	local folder=$staging/$1 binary=$2 linking=${3:-}
	# --version names the commit, even if the builder's GOFLAGS would leave it out.
	CGO_ENABLED=0 go build -buildvcs=auto -trimpath -ldflags="-s -w $linking" -o "$folder/$binary" .
	CGO_ENABLED=0 licences >"$folder/licences.txt"
}

build_release() {
	local release=$dist/release os arch
	staging=$(mktemp -d)
	trap 'rm -rf "$staging"' EXIT
	dist=$staging build_web >/dev/null
	for arch in amd64 arm64; do
		step "$arch"
		for os in linux darwin; do GOOS=$os GOARCH=$arch stage "$os-$arch" busbar; done
		# A double click opens the first, which has no console. A prompt prefers the second, and waits for it.
		GOOS=windows GOARCH=$arch stage "windows-$arch" busbar.exe -H=windowsgui
		GOOS=windows GOARCH=$arch stage "windows-$arch" busbar.com
		GOOS=linux GOARCH=$arch GOFLAGS=-tags=headless stage "server-linux-$arch" busbar
	done
	rm -rf "$release"
	go run ./release "$staging" "$release"
	cat "$release/SHA256SUMS"
}

# A failed check does not stop the rest, so that one run shows all that is wrong.
check() {
	step "$1"
	"${@:2}" || echo "FAILED: $1" >>"$summary"
}

formatted() { ! gofmt -l . | grep .; }

# go_test is "go test" that adds each test that it skips, with the reason, to the summary. Only -v names them,
# so the rest of what that prints is held back unless its test fails.
go_test() {
	go test -v "$@" | awk -v summary="$summary" '
		$1 == "===" { test = $3; next }
		$1 == "---" && $2 == "SKIP:" { print "SKIPPED: " $3 ": " last[$3] >>summary }
		$1 == "---" { if ($2 == "FAIL:") printf "%s\n%s", $0, logged[$3]; delete logged[$3]; next }
		/^    / { logged[test] = logged[test] $0 "\n"; last[test] = substr($0, index($0, ": ") + 2); next }
		/^panic: / { printf "%s", logged[test] }
		$0 != "PASS" { print; fflush() }'
}

# The end-to-end tests drive the game from outside, so they have a step of their own.
unit_tests() {
	read -r -a packages < <(go list ./... | grep -Ev '^busbar/e2e(/cluster)?$' | xargs)
	go_test "${packages[@]}"
}

# These three programs are all that is built for the web.
vet_for_web() { in_wasm go list -deps . ./internal/framebench ./e2e/hashes | grep '^busbar' | in_wasm xargs go vet; }

# These build the game themselves, which Go's test cache cannot see.
end_to_end_tests() { PATH=$PATH:/usr/sbin go_test -p 1 -count=1 -timeout=30m ./e2e ./e2e/cluster; }

lint() {
	local how="Install version 2.12 or later: https://golangci-lint.run/docs/welcome/install/"
	# Some builds do not know their version, but only version 2 has formatters.
	if [[ $(golangci-lint --help 2>/dev/null) == *formatters* ]]; then
		check "golangci-lint" golangci-lint run
		check "golangci-lint for the web" in_wasm golangci-lint run "${web_packages[@]}"
	elif [[ ${CI:-} == true ]]; then
		echo "FAILED: linting needs golangci-lint 2. $how" >>"$summary"
	else
		echo "SKIPPED: linting needs golangci-lint 2. $how" >>"$summary"
	fi
}

# These are the packages whose goroutines share memory.
race_tests() {
	if [[ $(go env CGO_ENABLED) == 1 || ${CI:-} == true ]]; then
		check "online tests under -race" go test -race -timeout=20m ./internal/online/... ./internal/work
	else
		echo "SKIPPED: the race detector needs a C compiler, such as gcc." >>"$summary"
	fi
}

run_tests() {
	# The packages that have files for the web alone.
	read -r -a web_packages < <(grep -rl --include='*.go' '^//go:build js' . | sed 's|/[^/]*$||' | sort -u | xargs)
	summary=$(mktemp)
	trap 'rm -f "$summary"' EXIT

	check "gofmt" formatted
	check "go vet" go vet ./...
	check "go vet for the web" vet_for_web
	lint
	check "tests" unit_tests
	race_tests
	check "end-to-end tests" end_to_end_tests

	step "Summary"
	cat "$summary"
	if grep -q '^FAILED' "$summary"; then
		exit 1
	fi
	echo "Every check that ran has passed."
}

# The test mounts a small disk, which namespaces of its own let any user do, and nobody else see.
soak() {
	go test -count=1 -timeout=0 -v -run '^TestSoak$' -exec 'unshare --map-root-user --mount' ./e2e/cluster -rounds=3 "$@"
}

# A failing input is written to its package's testdata, where the ordinary tests then find it.
fuzz() {
	local target
	for target in levelfile:FuzzParse history:FuzzParseScript share:FuzzDecode; do
		step "${target%:*}"
		go test -run '^$' -fuzz "^${target#*:}\$" -fuzztime "${1:-60}s" -fuzzminimizetime 20x -parallel 1 "./internal/site/${target%:*}"
	done
}

# One package at a time, so that they do not disturb each other.
run_benchmarks() { go test -p 1 -run '^$' -bench . -timeout=60m ./... | grep --line-buffered -v '^?'; }

serve() {
	build_native
	build_web >/dev/null
	exec "$dist/busbar$(go env GOEXE)" serve --web "$dist/web" "$@"
}

cluster() {
	local haproxy
	if ! haproxy=$(PATH=$PATH:/usr/sbin command -v haproxy); then
		echo "A cluster needs HAProxy 2.6 or later. On Debian: sudo apt-get install haproxy" >&2
		exit 1
	fi
	build_native
	build_web >/dev/null
	go build -trimpath -ldflags='-s -w' -o "$dist/tools/" ./deploy/local github.com/nats-io/nats-server/v2
	exec "$dist/tools/local" -busbar "$dist/busbar" -web "$dist/web" -nats "$dist/tools/nats-server" -haproxy "$haproxy"
}

case "$*" in
serve | "serve "*) serve "${@:2}" ;;
"") build_native; build_web ;;
web) build_web ;;
cluster) cluster ;;
release) build_release ;;
test) run_tests ;;
soak | "soak "*) soak "${@:2}" ;;
fuzz | "fuzz "[1-9]*) fuzz "${@:2}" ;;
bench) run_benchmarks ;;
help | -h | --help) usage ;;
*) usage >&2 && exit 2 ;;
esac
