# For protect and unprotect, for the protection that retire puts up, and to install pin-retain.json where that is
# missing. Bind it beside the viewer or the remediator.
# It is a role of its own because it is wide: an admission policy can refuse any request in the cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: unknot-protector
rules:
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
    verbs: [get, list, watch, create, patch, delete]
