#pragma once

#include "core/model/object.h"

namespace unknot {

// What takes its contents along when it is deleted.

struct Definition;

namespace resources {
inline const Declared<Object> namespaces{{.kind = {"", "Namespace"},
                                          .version = "v1",
                                          .plural = "namespaces",
                                          .scope = Scope::Cluster,
                                          .detail = Detail::Metadata,
                                          .shortName = "ns"}};
inline const Declared<Definition> definitions{{.kind = {"apiextensions.k8s.io", "CustomResourceDefinition"},
                                               .version = "v1",
                                               .plural = "customresourcedefinitions",
                                               .scope = Scope::Cluster,
                                               .shortName = "crd"}};
} // namespace resources

/// A CustomResourceDefinition.
struct Definition : Object {
    QString group;
    QString kind;

    static void fields(auto& field) {
        field("spec.group", &Definition::group);
        field("spec.names.kind", &Definition::kind);
    }
};

} // namespace unknot
