- apiGroups: [apps]
  resources: [deployments]
  verbs: [patch]
