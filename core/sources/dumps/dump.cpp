#include "core/sources/dumps/dump.h"

#include "core/model/logging.h"
#include "core/sources/dumps/file_reader.h"
#include "core/sources/dumps/limits.h"

#include <QRegularExpression>

namespace unknot {

namespace {

/// A folder also holds logs, metrics, notes and an operating system's litter.
bool isWorthReading(const QString& name, const QByteArray& head) {
    static const QRegularExpression litter(R"(\.log([.-][\d.-]*(gz)?)?$|/logs\.txt$|/\._[^/]*$|-errors\.json$)");
    // A prompt or a heading can stand above it.
    static const QRegularExpression documentStart(
        R"re(\A(.*\n){0,40}([\s\[]*\{\s*"(apiVersion|kind|items)":|(- )?apiVersion:|items:))re");
    if (name.contains(litter))
        return false;
    return hasDataEnding(name) || (head.contains("apiVersion") && QString::fromUtf8(head).contains(documentStart));
}

/// An annotation of a real object can hold a template too, and packed bytes hold any two characters.
bool looksLikeATemplate(const QString& name, const QByteArray& head) {
    static const QRegularExpression ofACluster(R"re(resourceVersion"?:|"items":|(\A|\n)apiVersion: v1\r?\nitems:)re");
    return head.contains("{{") && !hasArchiveEnding(name) && !head.contains('\0') &&
           !QString::fromUtf8(head).contains(ofACluster);
}

/// The kinds whose lists a bad file could have added to, by its place or else by how it begins.
std::set<Kind> kindsAtStake(const Place& place, const QByteArray& head) {
    static const QRegularExpression listStart(R"re("items"|^items:|\A\s*\[)re", QRegularExpression::MultilineOption);
    static const QRegularExpression mention(R"re(\bkind"?: *"?(\w+?)(List)?\b)re");
    if (place.holds == Place::Holds::ObjectOfPartialSet)
        return {};
    if (place.kind != nullptr)
        return {place.kind->kind};
    std::set<Kind> kinds;
    if (const QString text = QString::fromUtf8(head); text.contains(listStart))
        for (const QRegularExpressionMatch& match : mention.globalMatch(text))
            if (const Resource* kind = resources::spelled(match.captured(1)))
                kinds.insert(kind->kind);
    return kinds;
}

class DumpReader {
public:
    void readSource(const QString& path, const std::stop_token& stop) {
        m_isABundle = false;
        forEachMember(path, stop, [this](const Member& member) { take(member); });
        // Only its last file may show that a source is a bundle, so the others' faults have waited until now.
        for (const BadFile& file : std::exchange(m_badFiles, {}))
            if (!m_isABundle || !isUsualInABundle(file))
                noteBad(file);
        if (const QStringList others = std::exchange(m_otherFiles, {}); !m_isABundle && !others.isEmpty())
            m_builder.noteProblem(
                Text::tr("These files were skipped, since no Kubernetes object was read from them: %1.")
                    .with(someOf(others)));
    }

    Dump finish(const QStringList& paths, const std::optional<QDateTime>& now) && {
        const std::vector<Text> problems = m_builder.problems();
        if (m_builder.isEmpty())
            throw Error(
                Text::tr("There is no Kubernetes object in %1. %2").with(paths.join(", "), Text::join(problems, " ")));
        const QDateTime time = now ? *now : captureTime();
        return {std::move(m_builder).finish(time), problems};
    }

private:
    struct BadFile {
        QString name;
        Place place;
        Text cause;
        std::set<Kind> kindsAtStake;
        std::set<Kind> namedKinds; // By its foreign text.
        bool holdsAnError = false; // Of kubectl.
    };

    void take(const Member& member) {
        qCDebug(dumpLog).noquote() << "Opening" << member.name;
        const Place place = Place::of(member.name);
        FileReader reader(m_decoder, m_builder, member, place);
        const auto couldNotRead = [&](const Text& cause) {
            return Text::tr("Could not read %1: %2").with(member.name, cause);
        };
        QByteArray head;
        try {
            head = member.read();
            head.detach(); // It is looked at again after an error.
            read(member, place, head, reader);
        } catch (const std::bad_alloc&) {
            throw LimitExceeded(couldNotRead(Text::tr("it does not fit into memory")));
        } catch (const LimitExceeded& error) {
            throw LimitExceeded(couldNotRead(error.message()));
        } catch (const Error& error) {
            if (member.wasNamed && !head.isEmpty()) // A filter that matches nothing leaves an empty one too.
                throw Error(couldNotRead(error.message()));
            std::set<Kind> kinds = reader.salvage();
            const bool isTemplate =
                kinds.empty() && place.holds == Place::Holds::Unknown && looksLikeATemplate(member.name, head);
            kinds.merge(kindsAtStake(place, head));
            const bool isMeantAsData = member.wasNamed || hasDataEnding(member.name) || hasArchiveEnding(member.name);
            if (isTemplate || (!isMeantAsData && !head.isEmpty() && kinds.empty()))
                m_otherFiles << member.name;
            else
                m_badFiles.push_back({member.name, place, couldNotRead(error.message()), kinds,
                                      reader.foreignText().namedKinds(), reader.foreignText().hasErrorOfKubectl()});
        }
    }

    /// Throws Error for a file that should have objects, and has none.
    void read(const Member& member, const Place& place, const QByteArray& head, FileReader& reader) {
        const bool isInAKnownPlace = place.holds != Place::Holds::Unknown && place.kind != nullptr;
        m_stamped = std::max(m_stamped, captureTimeIn(member.name, head));
        if (member.name.endsWith("-errors.json") && place.kind != nullptr && head.contains('"')) // Not if it is [].
            m_builder.doubt(place.kind->kind, place.ns,
                            Text::tr("the tool that collected the bundle failed: see %1").with(member.name));
        if (!member.wasNamed && hasArchiveEnding(member.name))
            throw Error(Text::tr("it is an archive inside an archive"));
        if (!member.wasNamed && !isWorthReading(member.name, head)) {
            m_otherFiles << member.name;
            return;
        }

        reader.read(head);
        if (!reader.hasObjects()) {
            if (!reader.foreignText().isEmpty())
                throw Error(Text::tr("line %1 holds something that is not a Kubernetes object")
                                .with(QString::number(reader.foreignText().firstLine())));
            if (member.wasNamed || isInAKnownPlace || !reader.isWellFormed())
                throw Error(Text::tr("it is empty, or not a Kubernetes object or list"));
            m_otherFiles << member.name;
            return;
        }
        m_loaded.insert(member.name);
        m_isABundle = m_isABundle || isInAKnownPlace;
        if (place.holds != Place::Holds::Unknown || (!member.wasNamed && member.name.contains("/k8s/")))
            m_written = std::max(m_written, member.written);
    }

    /// Collectors save all sorts of files beside their lists. troubleshoot also writes each custom kind twice, and its
    /// redactor can break the YAML.
    [[nodiscard]] bool isUsualInABundle(const BadFile& file) const {
        return (file.kindsAtStake.empty() && file.place.kind == nullptr && !file.holdsAnError) ||
               (file.name.contains("/custom-resources/") && m_loaded.contains(file.name.section('.', 0, -2) + ".json"));
    }

    void noteBad(const BadFile& file) {
        m_builder.noteProblem(file.cause);
        for (const std::set<Kind>& kinds : {file.kindsAtStake, file.namedKinds})
            for (const Kind& kind : kinds)
                m_builder.doubt(kind, file.place.ns, Text::tr("%1 is malformed").with(file.name));
        if (file.place.holds != Place::Holds::List || file.place.kind == nullptr) // Or its place tells what is lost.
            m_builder.noteLost(file.name);
    }

    /// A bundle is judged as of when it was collected. Any other file may come straight from kubectl.
    [[nodiscard]] QDateTime captureTime() const {
        if (const QDateTime recorded = m_builder.capturedAt(); recorded.isValid())
            return recorded;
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
    // Of the source at hand.
    std::vector<BadFile> m_badFiles;
    QStringList m_otherFiles;
    bool m_isABundle = false;

    std::set<QString> m_loaded;
    QDateTime m_stamped;
    QDateTime m_written; // Of a bundle's files.
};

} // namespace

Dump readDump(const QStringList& paths, const std::optional<QDateTime>& now, const std::stop_token& stop) {
    DumpReader reader;
    for (const QString& path : paths)
        reader.readSource(path, stop);
    return std::move(reader).finish(paths, now);
}

} // namespace unknot
