version: "2"

run:
  allow-serial-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [busbar]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exhaustive
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - godox
    - intrange
    - makezero
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    errcheck:
      check-type-assertions: true
      # A program that cannot print has nowhere to say so.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    exhaustive:
      default-signifies-exhaustive: true
      ignore-enum-members: "Count$"
      # Each service adds kinds and reasons of its own.
      ignore-enum-types: "^busbar/internal/online/wire\\.(Kind|Reason)$"
    gocognit:
      min-complexity: 30
    govet:
      enable: [nilness, sortslice, unusedwrite]
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      test: { begin: false }
      benchmark: { begin: false }
      tb: { begin: false, name: false }

    depguard:
      rules:
        sim:
          files: ["${base-path}/sim/**", "!$test"]
          list-mode: lax
          allow: [busbar/sim]
          deny:
            - { pkg: busbar, desc: sim imports nothing else of the project }
            - { pkg: time, desc: time is passed in }
            - { pkg: math/rand, desc: randomness comes from the seed }
            - { pkg: crypto/rand, desc: randomness comes from the seed }
            - { pkg: os, desc: the rules touch nothing outside themselves }
            - { pkg: net, desc: the rules touch nothing outside themselves }
        sim-tests:
          files: ["${base-path}/sim/*_test.go", "${base-path}/sim/**/*_test.go"]
          list-mode: lax
          allow: [busbar/sim, busbar/internal/site/simtest]
          deny:
            - { pkg: busbar, desc: sim's tests use only internal/site/simtest }
        lan:
          files: ["${base-path}/sim/internal/lan/**"]
          deny:
            - { pkg: busbar/sim/internal/power, desc: the two systems meet only in sim }
        power:
          files: ["${base-path}/sim/internal/power/**"]
          deny:
            - { pkg: busbar/sim/internal/lan, desc: the two systems meet only in sim }
        scenes:
          files: ["${base-path}/scenes/**", "!$test"]
          list-mode: lax
          allow: [busbar/scenes/board]
          deny:
            - { pkg: busbar/scenes/, desc: the way from one scene to the next is in internal/app }
        below-scenes:
          files: ["${base-path}/internal/**", "${base-path}/assets/**", "!${base-path}/internal/{app,cli,framebench}/**", "!$test"]
          deny:
            - { pkg: busbar/scenes, desc: scenes are built on these packages }
        # The folders of internal have one order, which is that of these rules. app and cli come after them all.
        order-typed:
          files: ["${base-path}/internal/typed/**", "!$test"]
          list-mode: lax
          allow: [busbar/internal/typed]
          deny: &order [{ pkg: busbar/internal, desc: a folder of internal imports only those before it }]
        order-store:
          files: ["${base-path}/internal/store/**", "!$test"]
          list-mode: lax
          allow: [busbar/internal/typed, busbar/internal/store]
          deny: *order
        order-work:
          files: ["${base-path}/internal/work/**", "!$test"]
          list-mode: lax
          allow: [busbar/internal/typed, busbar/internal/store, busbar/internal/work]
          deny: *order
        order-i18n:
          files: ["${base-path}/internal/i18n/**", "!$test"]
          list-mode: lax
          allow: [busbar/internal/typed, busbar/internal/store, busbar/internal/work, busbar/internal/i18n]
          deny: *order
        order-kit:
          files: ["${base-path}/internal/kit/**", "!$test"]
          list-mode: lax
          allow: [busbar/internal/typed, busbar/internal/store, busbar/internal/work, busbar/internal/i18n, busbar/internal/kit]
          deny: *order
        order-site:
          files: ["${base-path}/internal/site/**", "!$test"]
          list-mode: lax
          allow: [busbar/internal/typed, busbar/internal/store, busbar/internal/work, busbar/internal/i18n, busbar/internal/kit, busbar/internal/site]
          deny: *order
        order-cardroom:
          files: ["${base-path}/internal/cardroom/**", "!$test"]
          list-mode: lax
          allow: [busbar/internal/typed, busbar/internal/store, busbar/internal/work, busbar/internal/i18n, busbar/internal/kit, busbar/internal/site, busbar/internal/cardroom]
          deny: *order
        order-online:
          files: ["${base-path}/internal/online/**", "!$test"]
          list-mode: lax
          allow: [busbar/internal/typed, busbar/internal/store, busbar/internal/work, busbar/internal/i18n, busbar/internal/kit, busbar/internal/site, busbar/internal/cardroom, busbar/internal/online]
          deny: *order
        order-profile:
          files: ["${base-path}/internal/profile/**", "!$test"]
          list-mode: lax
          allow: [busbar/internal/typed, busbar/internal/store, busbar/internal/work, busbar/internal/i18n, busbar/internal/kit, busbar/internal/site, busbar/internal/cardroom, busbar/internal/online, busbar/internal/profile]
          deny: *order
        order-minefield:
          files: ["${base-path}/internal/minefield/**", "!$test"]
          list-mode: lax
          allow: [busbar/internal/typed, busbar/internal/store, busbar/internal/work, busbar/internal/i18n, busbar/internal/kit, busbar/internal/site, busbar/internal/cardroom, busbar/internal/online, busbar/internal/profile, busbar/internal/minefield]
          deny: *order
        order-solo:
          files: ["${base-path}/internal/solo/**", "!$test"]
          list-mode: lax
          allow: [busbar/internal/typed, busbar/internal/store, busbar/internal/work, busbar/internal/i18n, busbar/internal/kit, busbar/internal/site, busbar/internal/cardroom, busbar/internal/online, busbar/internal/profile, busbar/internal/minefield, busbar/internal/solo]
          deny: *order
        rooms:
          files: ["${base-path}/internal/cardroom/**", "${base-path}/internal/online/{wire,room,live,coop,tournament}/**", "!$test"]
          deny:
            - { pkg: github.com/nats-io, desc: the rules of a room know nothing of its storage }
            - { pkg: net/http, desc: the rules of a room know nothing of its sockets }
            - { pkg: busbar/internal/kit, desc: a server has no screen }
        server:
          files: ["$all", "!$test", "!${base-path}/internal/cli/**", "!${base-path}/internal/online/{hosting,servertest}/**"]
          deny:
            - { pkg: busbar/internal/online/server, desc: "the game reaches a server only through hosting, so the wasm has none" }
        ebitengine:
          files: ["$all", "!${base-path}/internal/kit/window/**", "!${base-path}/internal/kit/paint/**"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: only internal/kit/window imports Ebitengine }
        paint:
          files: ["${base-path}/internal/kit/paint/**"]
          list-mode: lax
          allow: [github.com/hajimehoshi/ebiten/v2/examples/resources/fonts]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: paint takes only a font from Ebitengine }
        window:
          files: ["$all", "!${base-path}/main*.go", "!${base-path}/internal/kit/window/**", "!${base-path}/internal/framebench/**"]
          deny:
            - { pkg: busbar/internal/kit/window, desc: only a program opens the window }
