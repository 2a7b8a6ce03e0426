#include "core/apply/identity.h"

#include "core/sources/kube/read_ahead.h"
#include "core/sources/kube/reads.h"

#include <QJsonArray>

namespace unknot {

namespace {

/// Empty where the server does not serve the review, as before Kubernetes 1.28.
std::optional<User> whoAmI(Client& client) {
    for (const QString version : {"v1", "v1beta1"}) {
        try {
            const QJsonObject review =
                client.sendForJson({.method = Method::Post,
                                    .path = {"apis", "authentication.k8s.io", version, "selfsubjectreviews"},
                                    .body = QJsonObject{{"apiVersion", "authentication.k8s.io/" + version},
                                                        {"kind", "SelfSubjectReview"}}});
            return User::fromJson(review["status"]["userInfo"]);
        } catch (const ApiError& error) {
            if (error.status() != status::notFound && error.status() != status::forbidden)
                throw;
        }
    }
    return std::nullopt;
}

} // namespace

ClusterIdentity identityOf(Client& client) {
    ClusterIdentity identity{client.cluster()->server(), {}};
    try {
        if (const ObjectPtr system = getOne(client, resources::namespaces, {}, "kube-system"))
            identity.systemNamespaceUid = system->uid;
    } catch (const ApiError& error) {
        if (error.status() != status::forbidden)
            throw;
    }
    return identity;
}

Opening openingFor(Client& client, Opening::Type type, const PlanRequest& request) {
    const ReadAhead ahead(client, {[&] { identityOf(client); }, [&] { whoAmI(client); }});
    Opening opening{type, client.cluster()->name(), identityOf(client), whoAmI(client), request};
    opening.isProduction = client.cluster()->isProduction();
    return opening;
}

} // namespace unknot
