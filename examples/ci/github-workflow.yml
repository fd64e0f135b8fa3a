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

      # A walk leaves out a clone in a hidden folder, so plimsoll's own examples are not checked.
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.PLIMSOLL_REPOSITORY }}
          ref: ${{ vars.PLIMSOLL_REF }}
          path: .plimsoll
          persist-credentials: false

      - uses: ./.plimsoll
        with:
          # Empty for a pull request, which is compared with its base branch.
          since: ${{ github.event_name == 'push' && github.event.before || '' }}
          fail-on: warning
          upload-sarif: "true"
