#include "core/sources/dumps/dump.h"

#include "core/model/logging.h"
#include "core/sources/dumps/file_reader.h"
#include "core/sources/dumps/limits.h"

#include <QRegularExpression>

namespace unknot {

namespace {

bool isLitter(const QString& name) {
    static const QRegularExpression litter(R"(\.log$|/logs\.txt$|/\._[^/]*$)");
    return name.contains(litter);
}

bool hasAUid(const QByteArray& head) {
    return head.contains(" uid: ") || head.contains("\"uid\":");
}

/// The log of a job can run long before it prints them.
bool comesToShowObjects(const Member& member, const QByteArray& head) {
    // A program's own log may quote any object, and a compressed one may be cut off or too large to unpack.
    if (head.contains('\0') || member.name.contains(".log.") || member.name != withoutCompressionEnding(member.name))
        return showsObjects(head);
    QByteArray text = head;
    while (!showsObjects(text)) {
        const QByteArray piece = member.read();
        if (piece.isEmpty())
            return false;
        text = text.right(head.size()) + piece; // An object can lie across two pieces.
    }
    return true;
}

/// Bundles also hold logs, metrics, notes and an operating system's litter.
bool mayHoldObjects(const QString& name, const Place& place, const QByteArray& head) {
    // A prompt, a warning or a comment can stand above it.
    static const QRegularExpression documentStart(R"(\A(\s*|(.*\n){1,5})(\{|\[\s*\{|---|(apiVersion|kind|items):))");
    // Further down, a bare bracket is more likely part of a log, and an object without a UID part of a note.
    static const QRegularExpression laterStart(
        R"re(\A(.*\n){1,40}([\s\[]*\{\s*"(apiVersion|kind|items)":|(- )?apiVersion:|items:))re");
    const qsizetype refusal = head.indexOf("Error from server (Forbidden)"); // In place of a list.
    if (hasDataEnding(name))
        return place.kind != nullptr || refusal >= 0 || head.contains("metadata") || head.contains("apiVersion");
    if (refusal == 0)
        return true;
    if (!head.contains("apiVersion"))
        return false;
    const QString text = QString::fromUtf8(head);
    return text.left(1000).contains(documentStart) || (hasAUid(head) && text.contains(laterStart));
}

/// The kinds whose lists a bad file could have added to. A file with one object adds to none.
std::set<Kind> kindsAtStake(const Place& place, const QByteArray& head) {
    static const QRegularExpression mention(R"re(\bkind"?: *"?(\w+?)(List)?\b)re");
    if (place.holds == Place::Holds::OneOfSome)
        return {};
    if (place.holds != Place::Holds::Unknown || (place.kind != nullptr && !head.contains("metadata")))
        return place.kind != nullptr ? std::set{place.kind->kind} : std::set<Kind>();
    if (!head.contains("items") && !head.trimmed().startsWith('['))
        return {};
    if (place.kind != nullptr)
        return {place.kind->kind};
    std::set<Kind> kinds;
    for (const QRegularExpressionMatch& match : mention.globalMatch(QString::fromUtf8(head)))
        if (const Resource* kind = resources::spelled(match.captured(1)))
            kinds.insert(kind->kind);
    return kinds;
}

Text couldNotRead(const Member& member, const Text& cause) {
    return Text::tr("Could not read %1: %2").with(member.name, cause);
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
            head.detach();                         // It is looked at again after an error.
            if (member.wasNamed && head.isEmpty()) // Not fatal: a filter that matches nothing leaves this too.
                m_failuresOfSource.push_back({member.name, place, {}, Text::tr("%1 is empty.").with(member.name)});
            else if (member.wasNamed || sift(member, place, head))
                read(member, place, head, reader);
        } catch (const std::bad_alloc&) {
            throw LimitExceeded(couldNotRead(member, Text::tr("it does not fit into memory")));
        } catch (const Error& error) {
            const Text problem = couldNotRead(member, error.message());
            if (dynamic_cast<const LimitExceeded*>(&error) != nullptr)
                throw LimitExceeded(problem);
            if (member.wasNamed)
                throw Error(problem);
            std::set<Kind> kinds = reader.salvage();
            kinds.merge(kindsAtStake(place, head));
            m_failuresOfSource.push_back({member.name, place, kinds, problem});
        }
    }

    /// A bundle excuses its own files only.
    void endSource() {
        if (std::exchange(m_isABundle, false))
            std::erase_if(m_failuresOfSource, [](const Failure& each) { return each.isStray; });
        else
            distrustPlaces();
        std::ranges::move(std::exchange(m_failuresOfSource, {}), std::back_inserter(m_failures));
    }

    Dump finish(const QStringList& paths, const std::optional<QDateTime>& now) && {
        for (const Failure& failure : m_failures) {
            // troubleshoot writes each custom kind twice, and its redactor can break the YAML.
            if (failure.name.contains("/custom-resources/") &&
                m_loaded.contains(failure.name.section('.', 0, -2) + ".json"))
                continue;
            m_problems.push_back(failure.problem);
            for (const Kind& kind : failure.kinds)
                m_builder.doubt(kind, failure.place.ns, Text::tr("%1 is malformed").with(failure.name));
            noteLost(failure.name, failure.place);
        }
        if (m_builder.isEmpty())
            throw Error(Text::tr("There is no Kubernetes object in %1. %2")
                            .with(paths.join(", "), Text::join(m_problems, " ")));
        // A missing node is what would prove too much.
        if (!m_hasCollectorsNodes && !m_mayHaveHeldNodes.isEmpty())
            m_builder.doubt(resources::nodes.kind, {}, Text::tr("%1 may have held some").with(m_mayHaveHeldNodes));
        const QDateTime time = now ? *now : captureTime();
        return {std::move(m_builder).finish(time), m_problems};
    }

private:
    struct Failure {
        QString name;
        Place place;
        std::set<Kind> kinds;
        Text problem;
        bool isStray = false; // Nothing says what it should hold. Collectors leave such files.
    };

    /// The place of a list says which kind to doubt. Of any other file that is not known.
    void noteLost(const QString& name, const Place& place) {
        if (place.holds == Place::Holds::Unknown || place.holds == Place::Holds::OneOfSome)
            m_builder.noteLost(name);
        if (place.holds == Place::Holds::Unknown &&
            (place.kind == nullptr || place.kind->kind == resources::nodes.kind))
            m_mayHaveHeldNodes = name;
    }

    void noteStray(const Member& member, const Text& cause) {
        m_failuresOfSource.push_back({.name = member.name, .problem = couldNotRead(member, cause), .isStray = true});
    }

    /// A script of the user's own can name its folders as a collector does, and then their names tell nothing.
    void distrustPlaces() {
        for (Failure& failure : m_failuresOfSource)
            if (failure.place.isListOfAnUnknownKind())
                failure.place = {};
    }

    /// Of a file that will not be read.
    [[nodiscard]] bool mayHideObjects(const Member& member, const QByteArray& head) const {
        if (member.isStillCompressed)
            return !isLitter(withoutCompressionEnding(member.name));
        if (hasDataEnding(member.name) && head.contains('\0'))
            return true;
        return !m_isABundle && comesToShowObjects(member, head); // A bundle's strays are excused, so none is searched.
    }

    /// Notes what a file of a folder or an archive tells without objects. Returns whether to read it for those.
    bool sift(const Member& member, const Place& place, const QByteArray& head) {
        m_stamped = std::max(m_stamped, captureTimeIn(member.name, head));
        const bool isErrorNote = member.name.endsWith("-errors.json");
        if (isErrorNote && place.kind != nullptr && head.contains('"')) // An empty one means that all went well.
            m_builder.doubt(place.kind->kind, place.ns, Text::tr("the collector failed: see %1").with(member.name));
        if (isErrorNote || isLitter(member.name))
            return false;
        const Output output = hasDataEnding(member.name) ? judgeOutput(head) : Output::Readable;
        if (output == Output::Failed || (output == Output::OtherText && hasJsonEnding(member.name))) {
            const Text cause = Text::tr("it is empty, or holds only text such as an error of kubectl");
            if (place.kind != nullptr || (output == Output::Failed && !place.isListOfAnUnknownKind()))
                throw Error(cause);
            noteStray(member, cause);
            return false;
        }
        if (mayHoldObjects(member.name, place, head))
            return true;
        if (hasArchiveEnding(member.name))
            noteStray(member, Text::tr("it is an archive inside an archive"));
        else if (mayHideObjects(member, head))
            noteStray(member, Text::tr("it is not a Kubernetes object or list"));
        return false;
    }

    void read(const Member& member, const Place& place, const QByteArray& head, FileReader& reader) {
        const bool isKubernetes = reader.read(head);
        // A node whose file is empty would otherwise be gone.
        const bool lacksItsList =
            place.holds == Place::Holds::List && place.kind != nullptr && !startsWithJson(head).has_value();
        if (!isKubernetes && (member.wasNamed || place.holds == Place::Holds::OneOfAll || lacksItsList))
            throw Error(Text::tr("it is not a Kubernetes object or list"));
        if (!isKubernetes && (showsObjects(head) || reader.passedOverObjects()))
            noteStray(member, Text::tr("it is not a Kubernetes object or list"));
        std::ranges::copy(reader.remarks(), std::back_inserter(m_problems));
        if (reader.brokeOff())
            noteLost(member.name, place);
        m_loaded.insert(member.name);
        m_isABundle = m_isABundle || (place.holds != Place::Holds::Unknown && place.kind != nullptr);
        if (place.kind != nullptr && place.kind->kind == resources::nodes.kind &&
            (place.holds == Place::Holds::List || place.holds == Place::Holds::OneOfAll))
            m_hasCollectorsNodes = true;
        if (place.holds != Place::Holds::Unknown || (isKubernetes && !member.wasNamed && member.name.contains("/k8s/")))
            m_written = std::max(m_written, member.written);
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
    std::vector<Text> m_problems;
    std::vector<Failure> m_failures;
    std::vector<Failure> m_failuresOfSource; // Of the one at hand.
    std::set<QString> m_loaded;
    bool m_isABundle = false;
    QString m_mayHaveHeldNodes;        // A lost file.
    bool m_hasCollectorsNodes = false; // Those are all, whatever else was lost.
    QDateTime m_stamped;
    QDateTime m_written; // Of a bundle's files.
};

} // namespace

Dump readDump(const QStringList& paths, const std::optional<QDateTime>& now, const std::stop_token& stop) {
    DumpReader reader;
    for (const QString& path : paths) {
        forEachMember(path, stop, [&](const Member& member) { reader.take(member); });
        reader.endSource();
    }
    return std::move(reader).finish(paths, now);
}

} // namespace unknot
