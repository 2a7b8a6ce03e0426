- apiGroups: [""]
  resources: [persistentvolumeclaims]
  verbs: [patch]
