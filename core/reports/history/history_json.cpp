#include "core/reports/history/history_json.h"

#include "core/model/enums.h"

#include <QJsonArray>
#include <QLocale>

namespace unknot {

namespace {

// Each struct lists its fields once, for both directions.

void fieldsOf(auto& field, auto& change, const ClusterChange* /*type*/) {
    field("time", change.time);
    field("object", change.object);
    field("title", change.title);
    field("text", change.text);
    field("urgency", change.urgency);
    field("id", change.id);
    field("claim", change.claim);
    field("incident", change.incident);
    field("severity", change.severity);
    field("record", change.record);
}

void fieldsOf(auto& field, auto& downtime, const Downtime* /*type*/) {
    field("pod", downtime.pod);
    field("uid", downtime.uid);
    field("workload", downtime.workload);
    field("from", downtime.from);
    field("marginMs", downtime.margin);
    field("until", downtime.until);
    field("wasUnwatched", downtime.wasUnwatched);
    field("successor", downtime.successor);
}

void fieldsOf(auto& field, auto& incident, const Incident* /*type*/) {
    field("id", incident.id);
    field("namespace", incident.ns);
    field("root", incident.root);
    field("title", incident.title);
    field("cause", incident.cause);
    field("severity", incident.severity);
    field("began", incident.began);
    field("noticed", incident.noticed);
    field("ended", incident.ended);
    field("endNoticed", incident.endNoticed);
    field("ending", incident.ending);
    field("downtimes", incident.downtimes);
    field("victims", incident.victims);
    field("objects", incident.objects);
    field("records", incident.records);
    field("fixes", incident.fixes);
    field("losses", incident.losses);
    field("lostClaims", incident.lostClaims);
    field("doubts", incident.doubts);
    field("leftToDo", incident.leftToDo);
    field("lastSeen", incident.lastSeen);
    field("keys", incident.keys);
    field("presentKeys", incident.presentKeys);
    field("unreadKinds", incident.unreadKinds);
    field("restsOnUsage", incident.restsOnUsage);
}

void fieldsOf(auto& field, auto& disk, const KnownDisk* /*type*/) {
    field("volume", disk.volume);
    field("policy", disk.policy);
    field("bytes", disk.bytes);
    field("place", disk.place);
    field("claim", disk.claim);
    field("claimUid", disk.claimUid);
    field("workload", disk.workload);
    field("user", disk.user);
    field("node", disk.node);
    field("strayedTo", disk.strayedTo);
    field("wasTaken", disk.wasTaken);
    field("isScratch", disk.isScratch);
    field("hasData", disk.hasData);
    field("isCurrent", disk.isCurrent);
    field("goneAt", disk.goneAt);
}

void fieldsOf(auto& field, auto& node, const DownNode* /*type*/) {
    field("since", node.since);
    field("marginMs", node.margin);
    field("uid", node.uid);
    field("wasDated", node.wasDated);
    field("goneAt", node.goneAt);
}

void fieldsOf(auto& field, auto& history, const History* /*type*/) {
    field("context", history.context);
    field("server", history.server);
    field("systemNamespaceUid", history.systemNamespaceUid);
    field("lastSeen", history.lastSeen);
    field("lastFix", history.lastFix);
    field("findings", history.counts.bySeverityAndCause);
    field("unreadKinds", history.counts.unreadKinds);
    field("namespaces", history.counts.namespaces);
    field("downNodes", history.downNodes);
}

template <class T>
constexpr bool isOptional = false;
template <class T>
constexpr bool isOptional<std::optional<T>> = true;
template <class T>
concept Pair = requires(T pair) { pair.second; };
template <class T>
concept Collection = requires(T items) { items.begin(); } && !std::is_same_v<T, QString>;

template <class T>
QJsonValue written(const T& value) {
    if constexpr (std::is_same_v<T, QDateTime>) {
        return value.toUTC().toString(Qt::ISODateWithMs);
    } else if constexpr (std::is_same_v<T, Text>) {
        QJsonObject versions{{QLocale().name().section('_', 0, 0), value.translated()}};
        versions["en"] = value.english();
        return versions;
    } else if constexpr (std::is_same_v<T, ObjectId>) {
        return QJsonArray{value.kind.group, value.kind.name, value.ns, value.name};
    } else if constexpr (std::is_same_v<T, Duration>) {
        return qint64(value.count());
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (isOptional<T>) {
        return value ? written(*value) : QJsonValue();
    } else if constexpr (Pair<T>) {
        return QJsonArray{written(value.first), written(value.second)};
    } else if constexpr (Collection<T>) {
        QJsonArray array;
        for (const auto& each : value)
            array << written(each);
        return array;
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return value;
    } else {
        QJsonObject json;
        const auto field = [&](const char* name, const auto& member) { json[name] = written(member); };
        fieldsOf(field, value, &value);
        return json;
    }
}

template <class T>
T read(const QJsonValue& json) {
    if constexpr (std::is_same_v<T, QDateTime>) {
        return QDateTime::fromString(json.toString(), Qt::ISODateWithMs);
    } else if constexpr (std::is_same_v<T, Text>) {
        return Text::inLanguages(json.toObject().toVariantMap());
    } else if constexpr (std::is_same_v<T, ObjectId>) {
        return {{json[0].toString(), json[1].toString()}, json[2].toString(), json[3].toString()};
    } else if constexpr (std::is_same_v<T, Duration>) {
        return Duration(json.toInteger());
    } else if constexpr (std::is_enum_v<T>) {
        return valueNamed<T>(json.toString()).value_or(T());
    } else if constexpr (isOptional<T>) {
        return json.isNull() || json.isUndefined() ? T() : read<typename T::value_type>(json);
    } else if constexpr (Pair<T>) {
        return {read<std::remove_const_t<typename T::first_type>>(json[0]), read<typename T::second_type>(json[1])};
    } else if constexpr (Collection<T>) {
        T items;
        for (const auto& each : json.toArray())
            items.insert(items.end(), read<typename T::value_type>(each));
        return items;
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return json.toVariant().value<T>();
    } else {
        T value;
        const auto field = [&]<class Member>(const char* name, Member& member) { member = read<Member>(json[name]); };
        fieldsOf(field, value, &value);
        return value;
    }
}

} // namespace

QJsonObject toStored(const ClusterChange& change) {
    QJsonObject json = written(change).toObject();
    json["change"] = nameOf(change.type);
    return json;
}

QJsonObject toStored(const Incident& incident) {
    return written(incident).toObject();
}

QJsonObject toStored(const KnownDisk& disk) {
    return written(disk).toObject();
}

QJsonObject toStored(const History& history) {
    return written(history).toObject();
}

std::optional<ClusterChange> storedChange(const QJsonObject& json) {
    const auto type = valueNamed<ClusterChange::Type>(json["change"].toString());
    if (!type)
        return std::nullopt;
    auto change = read<ClusterChange>(json);
    change.type = *type;
    return change;
}

Incident storedIncident(const QJsonObject& json) {
    return read<Incident>(json);
}

KnownDisk storedDisk(const QJsonObject& json) {
    return read<KnownDisk>(json);
}

History storedHistory(const QJsonObject& json) {
    return read<History>(json);
}

} // namespace unknot
