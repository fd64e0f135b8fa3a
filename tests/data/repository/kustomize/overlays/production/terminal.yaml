- op: add
  path: /spec/template/spec/containers/1/tty
  value: true
