#include "core/apply/access.h"

#include "core/apply/lease.h"

#include <QJsonArray>

namespace unknot {
namespace {

const Resource subjectReviews{
    {"authorization.k8s.io", "SubjectAccessReview"}, "v1", "subjectaccessreviews", Scope::Cluster};
const Resource selfReviews{
    {"authorization.k8s.io", "SelfSubjectAccessReview"}, "v1", "selfsubjectaccessreviews", Scope::Cluster};

bool review(Client& client, const Resource& kind, QJsonObject spec, const Right& right) {
    if (right.url.isEmpty())
        spec["resourceAttributes"] = QJsonObject{{"verb", right.verb},
                                                 {"group", right.group},
                                                 {"resource", right.resource.section('/', 0, 0)},
                                                 {"subresource", right.resource.section('/', 1)},
                                                 {"namespace", right.ns},
                                                 {"name", right.name}};
    else
        spec["nonResourceAttributes"] = QJsonObject{{"verb", right.verb}, {"path", right.url}};
    const QJsonObject question{{"apiVersion", kind.apiVersion()}, {"kind", kind.kind.name}, {"spec", spec}};
    const QJsonObject answer = client.sendForJson({.method = Method::Post, .path = pathOf(kind, {}), .body = question});
    return answer["status"]["allowed"].toBool();
}

} // namespace

Right Right::to(const QString& verb, const Resource& resource, const QString& ns, const QString& name) {
    return {verb, resource.kind.group, resource.plural, ns, name, {}};
}

Right Right::toRun(const Step& step) {
    if (step.verb == Verb::Evict)
        return {"create", {}, "pods/eviction", step.object.ns, step.object.name, {}};
    // When a create is authorised, its name is not known yet.
    return to(nameOf(step.verb), step.resource, step.object.ns,
              step.verb == Verb::Create ? QString() : step.object.name);
}

Text Right::describe() const {
    const QString what = verb + ' ' + (!url.isEmpty() ? url : group.isEmpty() ? resource : resource + '.' + group);
    return ns.isEmpty() ? Text(what) : Text::tr("%1 in namespace %2").with(what, ns);
}

std::vector<Right> rightsNeededBy(const Plan& plan) {
    std::vector<Right> rights;
    const auto need = [&](const Right& right) {
        if (std::ranges::count(rights, right) == 0)
            rights.push_back(right);
    };
    for (const Step& step : plan.steps)
        need(Right::toRun(step));
    for (const QString& subject : plan.leases) {
        need(Right::to("create", resources::leases, plan.request.ns));
        for (const QString verb : {"get", "patch", "delete"})
            need(Right::to(verb, resources::leases, plan.request.ns, Lease::nameFor(subject)));
    }
    if (const auto* unbind = std::get_if<UnbindWork>(&plan.work))
        for (const ClaimRecord& claim : unbind->claims) // To clear its marks.
            need(Right::to("patch", resources::volumes, {}, claim.volume));
    if (plan.request.remedy == Remedy::Migrate && !plan.steps.empty())
        need(Right::to("create", subjectReviews, {}));
    return rights;
}

bool userHas(Client& client, const Right& right) {
    return review(client, selfReviews, {}, right);
}

bool accountHas(Client& client, const ObjectId& account, const Right& right) {
    const QJsonArray groups{"system:serviceaccounts", "system:serviceaccounts:" + account.ns, "system:authenticated"};
    return review(client, subjectReviews,
                  {{"user", "system:serviceaccount:" + account.ns + ':' + account.name}, {"groups", groups}}, right);
}

std::vector<Right> rightsGrantedBy(const ClusterRole& role) {
    std::vector<Right> rights;
    for (const ClusterRole::PolicyRule& rule : role.rules.valueOr({})) {
        for (const QString& verb : rule.verbs) {
            for (const QString& url : rule.urls)
                rights.push_back({.verb = verb, .url = url});
            for (const QString& group : rule.groups)
                for (const QString& resource : rule.resources)
                    for (const QString& name : rule.names.isEmpty() ? QStringList{QString()} : rule.names)
                        rights.push_back({verb, group, resource, {}, name, {}});
        }
    }
    return rights;
}

} // namespace unknot
