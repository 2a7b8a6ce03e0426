# It needs delete on the owner and its dependents, whatever their kinds. That is not granted here.
- apiGroups: [""]
  resources: [serviceaccounts]
  verbs: [patch]
