#include "core/model/kind_names.h"

#include <QMap>

namespace unknot {

bool isSpellingOf(const QString& word, const Resource& resource, const QStringList& shortNames) {
    const Resource* declared = resources::known(resource.kind);
    const QString name = word.section('.', 0, 0).toLower();
    const QString group = word.section('.', 1);
    const bool groupFits =
        group.isEmpty() || group == resource.kind.group || group == resource.version + '.' + resource.kind.group;
    return groupFits && !name.isEmpty() &&
           (name == resource.plural || (declared != nullptr && name == declared->shortName) ||
            name == resource.kind.name.toLower() || shortNames.contains(name));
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
