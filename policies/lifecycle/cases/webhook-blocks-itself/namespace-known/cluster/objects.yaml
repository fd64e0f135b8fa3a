apiVersion: v1
kind: Namespace
metadata:
  name: studio
  labels:
    control-plane: presets
