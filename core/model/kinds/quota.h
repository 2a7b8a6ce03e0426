#pragma once

#include "core/model/object.h"
#include "core/model/quantity.h"

namespace unknot {

struct LimitRange;
struct Quota;

namespace resources {
inline const Declared<LimitRange> limitRanges{
    {.kind = {"", "LimitRange"}, .version = "v1", .plural = "limitranges", .shortName = "limits"}};
inline const Declared<Quota> quotas{
    {.kind = {"", "ResourceQuota"}, .version = "v1", .plural = "resourcequotas", .shortName = "quota"}};
} // namespace resources

struct LimitRange : Object {
    struct Limit {
        QString type; // Container, Pod or PersistentVolumeClaim.
        Amounts least;
        Amounts most;
        Amounts defaultLimits;
        Amounts defaultRequests;
        Amounts mostRatio; // Of a limit to its request.

        static void fields(auto& field) {
            field("type", &Limit::type);
            field("min", &Limit::least);
            field("max", &Limit::most);
            field("default", &Limit::defaultLimits);
            field("defaultRequest", &Limit::defaultRequests);
            field("maxLimitRequestRatio", &Limit::mostRatio);
        }
        bool operator==(const Limit&) const = default;
    };

    std::vector<Limit> limits;

    static const Resource& resource() { return resources::limitRanges; }
    static void fields(auto& field) { field("spec.limits", &LimitRange::limits); }
};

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
