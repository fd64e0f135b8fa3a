# Add to .gitlab-ci.yml. Set the CI/CD variables PLIMSOLL_REPOSITORY (the Git URL of your copy of
# plimsoll) and PLIMSOLL_REF (a commit of it). For charts and Kustomizations, use an image that
# also has helm and kustomize.
plimsoll:
  stage: test
  image: rust:1.95
  cache:
    key: plimsoll-$PLIMSOLL_REF
    paths: [.plimsoll/]
    when: always # also when findings fail the job
  before_script:
    - >-
      test -x .plimsoll/bin/plimsoll ||
      cargo install --locked --root .plimsoll --git "$PLIMSOLL_REPOSITORY" --rev "$PLIMSOLL_REF" plimsoll
  script:
    - >-
      .plimsoll/bin/plimsoll check --baseline plimsoll-baseline.json --fail-on warning
      --report gitlab=gl-code-quality-report.json --report junit=plimsoll-junit.xml
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
      junit: plimsoll-junit.xml
