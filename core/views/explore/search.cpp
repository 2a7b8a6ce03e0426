#include "core/views/explore/search.h"

#include "core/model/kind_names.h"
#include "core/model/objects.h"

#include <QRegularExpression>

namespace unknot {

namespace {

class Searcher {
public:
    explicit Searcher(const QString& typed) {
        static const QRegularExpression separator(R"([^\w.:@-]+|[.:]+(?!\w))");
        m_words = typed.toLower().split(separator, Qt::SkipEmptyParts);
    }

    void enter(const Resource& resource) {
        // Only roles and bindings can have capitals in their names, and ignoring case is slow.
        m_case = resource.kind.group == resources::roles.kind.group ? Qt::CaseInsensitive : Qt::CaseSensitive;
        m_ns.reset();
        m_left = m_words;
        m_left.removeIf([&](const QString& word) { return isSpellingOf(word, resource); });
        m_bonus = (m_left.size() < m_words.size() ? 4 : 0) + (resource.kind == resources::pods.kind ? 1 : 0);
        // An alert names the namespace only to say where its subject is.
        m_exact = resource.kind == resources::namespaces.kind && m_words.size() > 1 ? 20 : 40;
    }

    /// 0 if it does not match.
    [[nodiscard]] int rank(const ObjectId& id) {
        if (!m_ns || *m_ns != id.ns) // Objects come sorted by it.
            enterNamespace(id.ns);
        const bool hasEachWord = !m_words.isEmpty() && std::ranges::all_of(m_ofTheName, [&](const QString& word) {
            return id.name.contains(word, m_case);
        });
        const bool isNamed = std::ranges::count(m_words, id.name) > 0;
        if (!hasEachWord && !isNamed)
            return 0;
        const bool startsSo = !m_ofTheName.isEmpty() && id.name.startsWith(m_ofTheName.constFirst());
        return (hasEachWord ? 30 : 0) + (isNamed ? m_exact : 0) + (m_namesTheNamespace ? 8 : 0) + (startsSo ? 2 : 0) +
               m_bonus;
    }

private:
    void enterNamespace(const QString& ns) {
        m_ns = ns;
        m_namesTheNamespace = m_words.contains(ns);
        m_ofTheName = m_left;
        m_ofTheName.removeIf([&](const QString& word) { return ns.contains(word); });
    }

    std::optional<QString> m_ns;
    bool m_namesTheNamespace = false;
    QStringList m_ofTheName; // The words that neither its kind nor its namespace accounts for.
    QStringList m_words;
    Qt::CaseSensitivity m_case = Qt::CaseSensitive;
    QStringList m_left; // Those that do not spell the present kind.
    int m_bonus = 0;
    int m_exact = 0;
};

} // namespace

SearchResult searchObjects(const Snapshot& snapshot, const Scan& scan, const QString& typed, size_t most) {
    Searcher searcher(typed);
    SearchResult result;
    std::multimap<int, const ObjectId*, std::greater<>> best; // Of equal ones, the first stay.
    const auto consider = [&](const ObjectId& id) {
        const int rank = searcher.rank(id);
        result.count += rank > 0 ? 1 : 0;
        if (rank == 0 || (best.size() == most && rank <= best.rbegin()->first))
            return;
        best.emplace(rank, &id);
        if (best.size() > most)
            best.erase(std::prev(best.end()));
    };
    for (const Finding& finding : scan.findings) {
        if (snapshot.withId(finding.object) == nullptr) {
            searcher.enter(snapshot.store(finding.object.kind).resource);
            consider(finding.object);
        }
    }
    for (const auto& [kind, store] : snapshot.stores()) {
        searcher.enter(store.resource);
        for (const ObjectPtr& object : store.objects)
            consider(object->id);
    }
    for (const auto& [rank, id] : best)
        result.best.push_back(*id);
    return result;
}

} // namespace unknot
