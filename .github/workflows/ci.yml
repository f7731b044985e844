name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, as root.
    container:
      image: golang:1.26-bookworm
      options: --shm-size=1g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to another user, and Go asks git for the commit.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
