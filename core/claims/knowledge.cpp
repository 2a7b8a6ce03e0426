#include "core/claims/knowledge.h"

#include "core/model/error.h"
#include "core/model/files.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace unknot {

namespace {

Knowledge readKnowledge(const QString& path) {
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(readTextFile(path), &error);
    if (!json.isObject())
        throw Error(Text::tr("%1 is not a JSON object (%2 at byte %3).")
                        .with(path, error.errorString(), QString::number(error.offset)));
    Knowledge knowledge{json["localDrivers"].toVariant().toStringList(), {}};
    for (const QJsonValue entry : json["applications"].toArray()) {
        Application application{
            entry["name"].toString(), {}, Text::inLanguages(entry["advice"].toObject().toVariantMap())};
        for (const QString& selector : entry["selectors"].toVariant().toStringList())
            application.selectors.push_back(Selector::parse(selector));
        if (application.selectors.empty() || application.advice.english().isEmpty())
            throw Error(
                Text::tr("Each application in %1 needs \"selectors\", and \"advice\" with an \"en\" text.").with(path));
        knowledge.applications.push_back(application);
    }
    return knowledge;
}

} // namespace

const Knowledge& Knowledge::builtIn() {
    static const Knowledge knowledge = readKnowledge(":/knowledge.json");
    return knowledge;
}

Knowledge Knowledge::ofUser() {
    const QString path = dataFolder() + "/knowledge.json";
    return QFile::exists(path) ? readKnowledge(path) : Knowledge();
}

std::optional<Application> applicationOf(const Pod& pod) {
    for (const Knowledge& knowledge : {Knowledge::ofUser(), Knowledge::builtIn()})
        for (const Application& application : knowledge.applications)
            if (std::ranges::any_of(application.selectors,
                                    [&](const Selector& each) { return each.matches(pod.labels); }))
                return application;
    return std::nullopt;
}

} // namespace unknot
