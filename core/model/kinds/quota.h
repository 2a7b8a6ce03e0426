#pragma once

#include "core/model/object.h"
#include "core/model/quantity.h"

namespace unknot {

struct Quota;

namespace resources {
inline const Declared<Quota> quotas{
    {.kind = {"", "ResourceQuota"}, .version = "v1", .plural = "resourcequotas", .shortName = "quota"}};
} // namespace resources

/// A ResourceQuota.
struct Quota : Object {
    Amounts hard;
    Amounts used;
    QStringList scopes;
    bool hasScopeSelector = false;

    static const Resource& resource() { return resources::quotas; }
    static void fields(auto& field) {
        field("spec.scopes", &Quota::scopes);
        field("spec.scopeSelector", &Quota::hasScopeSelector, Converted{convert::readPresence, convert::writePresence});
        field("status.hard", &Quota::hard);
        field("status.used", &Quota::used);
    }
};

} // namespace unknot
