name: tests
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm test

  fixtures:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Check the four programs on their fixtures
        run: node scripts/bin.cjs check --reporter github
      # A user starts a program with tsx, and not with the build that `kata` makes.
      - name: Run each lesson's cases through tsx
        shell: bash
        run: |
          for main in exercises/*/main.ts; do
            name=$(basename "$(dirname "$main")")
            node scripts/bin.cjs check --fixtures "fixtures/$name/lesson" --reporter github \
              -- npx tsx "exercises/$name/main.ts"
          done
