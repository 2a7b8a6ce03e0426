"""A real Kubernetes control plane on 127.0.0.1. Only kubelets, the provisioner and the operator are stand-ins."""
