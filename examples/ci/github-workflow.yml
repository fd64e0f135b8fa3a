# Save as .github/workflows/plimsoll.yml. Set the repository variables PLIMSOLL_REPOSITORY (the
# OWNER/NAME of your copy of plimsoll) and PLIMSOLL_REF (a commit of it).
name: plimsoll

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write # for upload-sarif only

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      # A walk leaves dot folders out, so plimsoll's own examples are not checked.
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.PLIMSOLL_REPOSITORY }}
          ref: ${{ vars.PLIMSOLL_REF }}
          path: .plimsoll
          persist-credentials: false

      - uses: ./.plimsoll
        with:
          baseline: plimsoll-baseline.json
          fail-on: warning
          upload-sarif: "true"
