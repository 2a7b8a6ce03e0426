#include "core/sources/dumps/layout.h"

#include "core/model/condition.h"
#include "core/model/kind_names.h"
#include "core/model/objects.h"
#include "core/sources/dumps/members.h"

#include <QRegularExpression>

namespace unknot {

namespace {

using Holds = Place::Holds;

/// Collectors write "pvcs", "storage-classes", "Pods", "core_v1_pods" or "redpandas.cluster.redpanda.com".
const Resource* kindNamed(QString word, const QString& group) {
    word = word.section('_', -1).remove('-');
    const QString in = group == "core" ? QString() : group;
    const auto found = std::ranges::find_if(resources::declared(), [&](const Resource* each) {
        // A custom kind's name, such as "clusters", says nothing without its group.
        const bool groupFits =
            group.isEmpty() ? !each->version.isEmpty() || word.contains('.') : in == each->kind.group;
        return groupFits && (isSpellingOf(word, *each) || (word.endsWith('s') && isSpellingOf(word.chopped(1), *each)));
    });
    return found == resources::declared().end() ? nullptr : *found;
}

struct Pattern {
    QRegularExpression path;
    Holds holds;
};

/// The first that fits counts.
const std::vector<Pattern>& patterns() {
    const auto pattern = [](const QString& words, Holds holds) {
        QString path = "(^|/)" + words + R"(\.(json|ya?ml)$)";
        for (const QString part : {"ns", "kind", "group"})
            path.replace('{' + part + '}', "(?<" + part + ">[^/]+)");
        return Pattern{QRegularExpression(path.replace("{}", "[^/]+")), holds};
    };
    static const std::vector<Pattern> all{
        // troubleshoot
        pattern("cluster-resources/(custom-resources/)?{kind}/{ns}", Holds::List),
        pattern("cluster-resources/{kind}", Holds::List),
        // must-gather and oc adm inspect. Only the former collects whole kinds, and only these.
        pattern(R"(inspect\.local\.\d+/cluster-scoped-resources/{group}/{kind}/{})", Holds::ObjectOfPartialSet),
        pattern("cluster-scoped-resources/{group}/"
                "(?<kind>nodes|persistentvolumes|storageclasses|volumeattachments|csidrivers)/{}",
                Holds::ObjectOfCompleteSet),
        pattern("cluster-scoped-resources/{group}/{kind}/{}", Holds::ObjectOfPartialSet),
        pattern("cluster-scoped-resources/{group}/{kind}", Holds::List),
        pattern("namespaces/{ns}/(?<kind>pods)/{}/{}", Holds::ObjectOfPartialSet),
        pattern("namespaces/{ns}/{group}/{kind}/{}", Holds::ObjectOfPartialSet),
        pattern("namespaces/{ns}/{group}/{kind}", Holds::List),
        // Rancher and Harvester
        pattern("(?<rancher>yamls)/namespaced/{ns}/({group}/)?{}/{kind}", Holds::List),
        pattern("(?<rancher>yamls)/cluster/({group}/)?{}/{kind}", Holds::List),
        // sonobuoy
        pattern("resources/ns/{ns}/{kind}", Holds::List), pattern("resources/(cluster|non-ns)/{kind}", Holds::List)};
    return all;
}

} // namespace

Place Place::of(const QString& path) {
    static const QRegularExpression errorNote(R"(-errors(?=\.json$))");
    const QString subject = withoutCompressionEnding(QString(path).remove(errorNote));
    for (const Pattern& pattern : patterns()) {
        const QRegularExpressionMatch match = pattern.path.match(subject);
        if (!match.hasMatch())
            continue;
        // troubleshoot keeps a cluster-scoped custom kind right in its folder.
        if (match.captured("kind") == "custom-resources")
            return {Holds::List, kindNamed(match.captured("ns"), {})};
        return {pattern.holds, kindNamed(match.captured("kind"), match.captured("group")), match.captured("ns"),
                !match.captured("rancher").isEmpty()};
    }
    static const QRegularExpression ending(R"(\.\w+$)");
    return {Holds::Unknown, kindNamed(subject.section('/', -1).remove(ending), {})};
}

QDateTime captureTimeIn(const QString& path, const QByteArray& text) {
    static const QRegularExpression ofMustGather(R"(^(\S+) (\d\d:\d\d:\d\d)\S* ([-+]\d{4}) )",
                                                 QRegularExpression::MultilineOption);
    static const QRegularExpression ofRancher(R"(^bundlecreatedat: "?([^"\s]+))", QRegularExpression::MultilineOption);
    QDateTime last;
    if (path.endsWith("/timestamp"))
        for (const QRegularExpressionMatch& line : ofMustGather.globalMatch(QString::fromUtf8(text)))
            last = std::max(last, parseTimestamp(line.captured(1) + 'T' + line.captured(2) + line.captured(3)));
    if (path.endsWith("/metadata.yaml"))
        last = parseTimestamp(ofRancher.match(QString::fromUtf8(text)).captured(1));
    return last;
}

} // namespace unknot
