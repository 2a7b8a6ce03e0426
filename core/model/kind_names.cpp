#include "core/model/kind_names.h"

#include <QMap>

namespace unknot {

bool isSpellingOf(const QString& word, const Resource& resource, const QStringList& shortNames) {
    static const QMap<QString, QString> builtIn{{"po", "pods"},
                                                {"pvc", "persistentvolumeclaims"},
                                                {"pv", "persistentvolumes"},
                                                {"no", "nodes"},
                                                {"sc", "storageclasses"},
                                                {"sts", "statefulsets"},
                                                {"ds", "daemonsets"},
                                                {"deploy", "deployments"},
                                                {"rs", "replicasets"},
                                                {"cj", "cronjobs"},
                                                {"sa", "serviceaccounts"},
                                                {"svc", "services"},
                                                {"cm", "configmaps"},
                                                {"ns", "namespaces"},
                                                {"crd", "customresourcedefinitions"}};
    const QString name = word.section('.', 0, 0).toLower();
    const QString group = word.section('.', 1);
    const bool groupFits =
        group.isEmpty() || group == resource.kind.group || group == resource.version + '.' + resource.kind.group;
    return groupFits && !name.isEmpty() &&
           (builtIn.value(name, name) == resource.plural || name == resource.kind.name.toLower() ||
            shortNames.contains(name));
}

Resource guessResource(const QString& apiVersion, const Kind& kind, Scope scope) {
    const QString version = apiVersion.section('/', -1);
    if (const Resource* known = resources::known(kind))
        return {kind, version, known->plural, known->scope, known->detail};
    const QString name = kind.name.toLower();
    const bool endsInConsonantY =
        name.size() > 1 && name.endsWith('y') && !QStringView(u"aeiou").contains(name[name.size() - 2]);
    return {kind, version, endsInConsonantY ? name.chopped(1) + "ies" : name + (name.endsWith('s') ? "es" : "s"), scope,
            Detail::Metadata};
}

} // namespace unknot
