# Add to .pre-commit-config.yaml, with the Git URL of your copy of plimsoll and a commit of it.
repos:
  - repo: PLIMSOLL_REPOSITORY
    rev: PLIMSOLL_REF
    hooks:
      - id: plimsoll-system # or plimsoll, which builds its own
        args: [--fail-on, warning]
