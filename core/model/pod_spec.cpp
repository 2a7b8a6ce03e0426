#include "core/model/references.h"

#include "core/model/field_values.h"
#include "core/model/objects.h"

namespace unknot {

QString convert::readAccount(const JsonView& podSpec) {
    for (const auto* field : {"serviceAccountName", "serviceAccount"})
        if (QString name = podSpec[field].word(); !name.isEmpty())
            return name;
    return QStringLiteral("default");
}

QJsonValue convert::writeAccount(const QString& account) {
    return sparse({{"serviceAccountName", account}});
}

Uses usesOfPodSpec(const JsonView& podSpec) {
    using namespace resources;
    Uses uses;
    addUse(uses, accounts, convert::readAccount(podSpec));
    for (const JsonView& secret : podSpec["imagePullSecrets"].items())
        addUse(uses, secrets, secret["name"].word());
    for (const JsonView& volume : podSpec["volumes"].items()) {
        addUse(uses, claims, volume["persistentVolumeClaim"]["claimName"].text());
        addUse(uses, secrets, volume["secret"]["secretName"].word());
        addUse(uses, configMaps, volume["configMap"]["name"].word());
        for (const JsonView& source : volume["projected"]["sources"].items()) {
            addUse(uses, secrets, source["secret"]["name"].word());
            addUse(uses, configMaps, source["configMap"]["name"].word());
        }
    }
    for (const auto* list : {"initContainers", "containers"}) {
        for (const JsonView& container : podSpec[list].items()) {
            for (const JsonView& variable : container["env"].items()) {
                const JsonView source = variable["valueFrom"];
                if (!source.isPresent())
                    continue;
                addUse(uses, secrets, source["secretKeyRef"]["name"].word());
                addUse(uses, configMaps, source["configMapKeyRef"]["name"].word());
            }
            for (const JsonView& source : container["envFrom"].items()) {
                addUse(uses, secrets, source["secretRef"]["name"].word());
                addUse(uses, configMaps, source["configMapRef"]["name"].word());
            }
        }
    }
    return uses;
}

} // namespace unknot
