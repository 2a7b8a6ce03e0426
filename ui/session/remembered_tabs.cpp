#include "ui/session/remembered_tabs.h"

#include "core/model/json.h"
#include "ui/common/preferences.h"

namespace unknot {

std::vector<RememberedTab> recallTabs() {
    std::vector<RememberedTab> tabs;
    for (const QJsonValue tab : QJsonDocument::fromJson(recall("tabs").toString().toUtf8()).array())
        tabs.push_back({tab["context"].toString(), tab["server"].toString(), tab["files"].toVariant().toStringList(),
                        tab["example"].toString()});
    return tabs;
}

void rememberTabs(const std::vector<RememberedTab>& tabs) {
    QJsonArray json;
    for (const auto& [context, server, files, example] : tabs)
        json << QJsonObject{{"context", context},
                            {"server", server},
                            {"files", QJsonArray::fromStringList(files)},
                            {"example", example}};
    remember("tabs", compactJson(json));
}

} // namespace unknot
