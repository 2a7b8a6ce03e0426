#include "core/reports/records/unambiguous_json.h"

#include "core/model/error.h"
#include "core/model/json.h"

namespace unknot {

namespace {

/// In valid JSON, each colon outside a string belongs to one field.
qsizetype countFields(const QByteArray& json) {
    qsizetype count = 0;
    bool isInString = false;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '\\')
            ++at;
        else if (json[at] == '"')
            isInString = !isInString;
        else if (json[at] == ':' && !isInString)
            ++count;
    }
    return count;
}

} // namespace

QJsonObject parseUnambiguousJson(const QByteArray& bytes, const QString& source, const Text& advice) {
    const QJsonDocument document = parseJson(bytes, source, advice);
    if (countFields(bytes) != countFields(document.toJson(QJsonDocument::Compact)))
        throw Error(Text::tr("%1 has the same field twice in one object, so it was edited.").with(source));
    return document.object();
}

} // namespace unknot
