name: plimsoll
description: Check Kubernetes manifests, Helm charts and Kustomizations as whole releases

inputs:
  paths:
    description: What to check, one path a line. By default, the whole working folder.
  working-directory:
    description: The folder to run in.
    default: .
  config:
    description: The configuration file. By default, the nearest plimsoll.toml.
  since:
    description: >-
      A branch of origin or a commit: only what has changed since then can fail. `none` checks
      everything. By default, the base branch of a pull request, unless a baseline is given.
  token:
    description: Lets the action fetch the base from a private repository.
    default: ${{ github.token }}
  baseline:
    description: A file from `plimsoll check --write-baseline`. Its findings do not fail the check.
  fail-on:
    description: The lowest severity that fails the check, of error, warning, note and never.
  arguments:
    description: More arguments for `plimsoll check`, one a line, as in `--target=production`.
  binary:
    description: An installed plimsoll, as a path or a name on PATH. By default, the release of the action's version.
  releases:
    description: The URL below which each tag has its archives. By default, the releases of the action's repository.
  upload-sarif:
    description: Whether to upload findings to code scanning. Needs the permission `security-events`.
    default: "false"
  category:
    description: Tells apart the uploads of several checks of one commit.
    default: plimsoll

outputs:
  exit-status:
    description: 0 if the check passed, 1 for findings, 2 if it is incomplete.
    value: ${{ steps.check.outputs.exit-status }}
  json-file:
    description: The path of the JSON report.
    value: ${{ steps.check.outputs.json-file }}
  sarif-file:
    description: The path of the SARIF report.
    value: ${{ steps.check.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - name: Download plimsoll
      id: download
      if: inputs.binary == ''
      shell: bash
      env:
        INPUT_RELEASES: ${{ inputs.releases }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
      run: bash "$GITHUB_ACTION_PATH/scripts/github-action" download

    - name: Name the build
      id: build
      if: steps.download.outputs.must-build == 'true'
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/github-action" name-build

    - name: Restore plimsoll
      id: restore
      if: steps.download.outputs.must-build == 'true'
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.build.outputs.folder }}
        key: ${{ steps.build.outputs.key }}

    - name: Build plimsoll
      if: steps.download.outputs.must-build == 'true' && steps.restore.outputs.cache-hit != 'true'
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/github-action" build

    # Saved now, since a job that fails on findings saves nothing at its end.
    - name: Save plimsoll
      if: steps.download.outputs.must-build == 'true' && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.build.outputs.folder }}
        key: ${{ steps.build.outputs.key }}

    - name: Check
      id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
        INPUT_BINARY: ${{ inputs.binary }}
        INPUT_UPLOAD_SARIF: ${{ inputs.upload-sarif }}
      run: bash "$GITHUB_ACTION_PATH/scripts/github-action" check

    - name: Upload to code scanning
      if: ${{ !cancelled() && steps.check.outputs.upload-file != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.check.outputs.upload-file }}
        category: ${{ inputs.category }}
