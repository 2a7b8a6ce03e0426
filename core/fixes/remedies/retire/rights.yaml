# It needs delete on the owner and its dependents, whatever their kinds, and patch on a StorageNodeSet that has
# StorageNodes. That is not granted here.
- apiGroups: [""]
  resources: [serviceaccounts]
  verbs: [patch]
