# Add to .gitlab-ci.yml. Set the CI/CD variables PLIMSOLL_REPOSITORY (the Git URL of your copy of
# plimsoll) and PLIMSOLL_REF (a tag or commit of it). It is built only if that version has no release;
# PLIMSOLL_RELEASES says where those are, if not where GitHub keeps them. For charts and
# Kustomizations, use an image that also has helm and kustomize.
plimsoll:
  stage: test
  image: rust:1.95
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    GIT_DEPTH: "0" # fetches the history, which has the base
  cache:
    key: plimsoll-$PLIMSOLL_REF
    paths: [.plimsoll/]
    when: always # also when findings fail the job
  before_script:
    - |
      if ! test -x .plimsoll/bin/plimsoll; then
        source=$(mktemp -d)
        git clone --quiet --no-checkout "$PLIMSOLL_REPOSITORY" "$source"
        git -C "$source" checkout --quiet "$PLIMSOLL_REF"
        "$source/scripts/download" "${PLIMSOLL_RELEASES:-${PLIMSOLL_REPOSITORY%.git}/releases/download}" .plimsoll ||
          { test $? = 3 && cargo install --locked --root .plimsoll --path "$source/host"; } || exit 1
      fi
  script:
    # The target of a merged results pipeline, else the base of a merge request, else the last commit.
    - base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-${CI_MERGE_REQUEST_DIFF_BASE_SHA:-HEAD~1}}
    - >-
      .plimsoll/bin/plimsoll check --since "$base" --fail-on warning
      --report gitlab=gl-code-quality-report.json --report junit=plimsoll-junit.xml
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
      junit: plimsoll-junit.xml
