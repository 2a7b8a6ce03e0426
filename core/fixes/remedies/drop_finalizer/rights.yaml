# For any other kind, grant patch on that kind.
- apiGroups: [""]
  resources: [persistentvolumeclaims]
  verbs: [patch]
