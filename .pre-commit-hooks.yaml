# A fault between two objects may be in a file that did not change, and deleting a file can cause
# one. So these hooks take no file names, and run on every commit. They use `--since HEAD`.
- id: plimsoll
  name: plimsoll
  description: Check Kubernetes releases as a whole. Builds plimsoll with cargo on first use.
  language: script
  entry: scripts/pre-commit-hook
  pass_filenames: false
  always_run: true

- id: plimsoll-system
  name: plimsoll
  description: Check Kubernetes releases as a whole, with the plimsoll on PATH.
  language: script
  entry: scripts/pre-commit-hook --system
  pass_filenames: false
  always_run: true
