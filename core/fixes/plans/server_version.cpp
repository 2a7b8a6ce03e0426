#include "core/fixes/plans/retain_pin.h"

#include "core/model/json.h"

#include <QRegularExpression>

namespace unknot {

ServerVersion ServerVersion::of(const Evidence& evidence) {
    const auto pick = [](const QByteArray& json) {
        return QJsonObject{{"version", parseJson(json, "/version")["gitVersion"].toString()}};
    };
    const Answer answer = evidence.ask(Inquiry{{"version"}, std::nullopt, pick});
    ServerVersion version{.text = answer.facts["version"].toString(), .gap = answer.gap};
    static const QRegularExpression form(R"(\Av1\.(\d+))");
    if (const auto match = form.match(version.text); match.hasMatch())
        version.minor = match.captured(1).toInt();
    return version;
}

} // namespace unknot
