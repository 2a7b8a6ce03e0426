#include "core/dumps/dump.h"

#include "core/dumps/file_reader.h"
#include "core/dumps/limits.h"
#include "core/model/logging.h"

#include <QRegularExpression>

namespace unknot {

namespace {

constexpr QByteArrayView forbidden = "Error from server (Forbidden)";

/// What `kubectl get … > file` leaves when it fails. A refusal names its kind, and is read.
bool lacksItsDocument(const QString& name, const Place& place, const QByteArray& head) {
    return place.holds == Place::Holds::Unknown && hasDataEnding(name) && !name.contains("/._") &&
           !head.startsWith(forbidden) && !startsWithJson(head).has_value();
}

/// Bundles also hold logs, metrics, notes and an operating system's litter.
bool mayHoldObjects(const QString& name, const Place& place, const QByteArray& head) {
    static const QRegularExpression litter(R"(\.log$|/logs\.txt$|/\._[^/]*$)");

    // A prompt, a warning or a comment can stand above it.
    static const QRegularExpression documentStart(R"(\A(\s*|(.*\n){1,5})(\{|\[\s*\{|---|(apiVersion|kind|items):))");
    if (name.contains(litter))
        return false;
    if (head.startsWith(forbidden)) // It stands where a list should.
        return true;
    if (hasDataEnding(name))
        return place.kind != nullptr || head.contains("metadata") || head.contains("apiVersion");
    return head.contains("apiVersion") && QString::fromUtf8(head.left(1000)).contains(documentStart);
}

/// The kinds whose lists a bad file could have added to. A file with one object adds to none.
std::set<Kind> kindsAtStake(const Place& place, const QByteArray& head) {
    static const QRegularExpression mention(R"re(\bkind"?: *"?(\w+?)(List)?\b)re");
    if (place.holds == Place::Holds::OneOfSome)
        return {};
    if (place.holds != Place::Holds::Unknown || (place.kind != nullptr && !head.contains("metadata")))
        return place.kind != nullptr ? std::set{place.kind->kind} : std::set<Kind>();
    if (head.isEmpty()) // It may have held anything, and a missing node is what would prove too much.
        return {resources::nodes.kind};
    if (!head.contains("items") && !head.trimmed().startsWith('['))
        return {};
    if (place.kind != nullptr)
        return {place.kind->kind};
    std::set<Kind> kinds;
    for (const QRegularExpressionMatch& match : mention.globalMatch(QString::fromUtf8(head)))
        if (const Resource* kind = resources::spelled(match.captured(1)))
            kinds.insert(kind->kind);
    // Cut off before it named a kind.
    return head.contains("apiVersion") && !head.contains("kind") ? std::set{resources::nodes.kind} : kinds;
}

class DumpReader {
public:
    void take(const Member& member) {
        qCDebug(dumpLog).noquote() << "Opening" << member.name;
        const Place place = Place::of(member.name);
        FileReader reader(m_decoder, m_builder, member, place);
        QByteArray head;
        try {
            head = member.read();
            head.detach(); // It is looked at again after an error.
            read(member, place, head, reader);
        } catch (const std::bad_alloc&) {
            throw LimitExceeded(
                Text::tr("Could not read %1: %2").with(member.name, Text::tr("it does not fit into memory")));
        } catch (const Error& error) {
            const Text problem = Text::tr("Could not read %1: %2").with(member.name, error.message());
            if (dynamic_cast<const LimitExceeded*>(&error) != nullptr)
                throw LimitExceeded(problem);
            if (member.wasNamed)
                throw Error(problem);
            std::set<Kind> kinds = reader.salvage();
            kinds.merge(kindsAtStake(place, head));
            m_failures.push_back({member.name, place.ns, kinds, problem});
        }
    }

    Dump finish(const QStringList& paths, const std::optional<QDateTime>& now) && {
        for (const auto& [name, ns, kinds, problem] : m_failures) {
            // troubleshoot writes each custom kind twice, and its redactor can break the YAML.
            if (name.contains("/custom-resources/") && m_loaded.contains(name.section('.', 0, -2) + ".json"))
                continue;
            m_problems.push_back(problem);
            for (const Kind& kind : kinds)
                m_builder.doubt(kind, ns, Text::tr("%1 is malformed").with(name));
        }
        if (m_builder.isEmpty())
            throw Error(Text::tr("There is no Kubernetes object in %1. %2")
                            .with(paths.join(", "), Text::join(m_problems, " ")));
        m_builder.checkNodesAgainstPods();
        const QDateTime time = now ? *now : captureTime();
        return {std::move(m_builder).finish(time), m_problems};
    }

private:
    struct Failure {
        QString name;
        QString ns;
        std::set<Kind> kinds;
        Text problem;
    };

    void read(const Member& member, const Place& place, const QByteArray& head, FileReader& reader) {
        if (!member.wasNamed) {
            m_stamped = std::max(m_stamped, captureTimeIn(member.name, head));
            const bool isErrorNote = member.name.endsWith("-errors.json");
            if (isErrorNote && place.kind != nullptr && head.contains('"')) // An empty one means that all went well.
                m_builder.doubt(place.kind->kind, place.ns, Text::tr("the collector failed: see %1").with(member.name));
            if (!isErrorNote && lacksItsDocument(member.name, place, head))
                m_problems.push_back(Text::tr("%1 holds neither JSON nor YAML.").with(member.name));
            if (isErrorNote || !mayHoldObjects(member.name, place, head))
                return;
        } else if (head.isEmpty()) {
            throw Error(Text::tr("it is empty"));
        }
        const bool isKubernetes = reader.read(head);
        // A node whose file is empty would otherwise be gone.
        const bool lacksItsList =
            place.holds == Place::Holds::List && place.kind != nullptr && !startsWithJson(head).has_value();
        if (!isKubernetes && (member.wasNamed || place.holds == Place::Holds::OneOfAll || lacksItsList))
            throw Error(Text::tr("it is not a Kubernetes object or list"));
        std::ranges::copy(reader.remarks(), std::back_inserter(m_problems));
        m_loaded.insert(member.name);
        if (place.holds != Place::Holds::Unknown || (isKubernetes && !member.wasNamed && member.name.contains("/k8s/")))
            m_written = std::max(m_written, member.written);
    }

    /// A bundle is judged as of when it was collected. Any other file may come straight from kubectl.
    [[nodiscard]] QDateTime captureTime() const {
        if (m_builder.capturedAt().isValid())
            return m_builder.capturedAt();
        QDateTime clock = QDateTime::currentDateTimeUtc();
        if (!m_written.isValid())
            return clock;
        const QDateTime newest = m_builder.lastCreation();
        for (const QDateTime& told : {m_stamped, m_builder.lastHeartbeat()})
            if (told.isValid())
                return std::max(told, newest).toUTC();
        return m_written >= newest ? m_written.toUTC() : clock;
    }

    Decoder m_decoder;
    SnapshotBuilder m_builder;
    std::vector<Text> m_problems;
    std::vector<Failure> m_failures;
    std::set<QString> m_loaded;
    QDateTime m_stamped;
    QDateTime m_written; // Of a bundle's files.
};

} // namespace

Dump readDump(const QStringList& paths, const std::optional<QDateTime>& now, const std::stop_token& stop) {
    DumpReader reader;
    for (const QString& path : paths)
        forEachMember(path, stop, [&](const Member& member) { reader.take(member); });
    return std::move(reader).finish(paths, now);
}

} // namespace unknot
