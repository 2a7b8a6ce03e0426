#include "app/cli/commands.h"
#include "core/model/decoder.h"
#include "core/sources/kube/capture.h"
#include "core/sources/kube/reads.h"

namespace unknot {

namespace {

/// What an alert is likely to name, the likeliest first.
Resources kindsToSearch() {
    using namespace resources;
    return {&pods, &claims, &volumes, &nodes, &statefulSets, &deployments, &daemonSets, &jobs, &namespaces};
}

class NameSearch {
public:
    explicit NameSearch(Invocation& call) : m_call(call), m_scope{call.options().namespaces} {
        if (call.file() == nullptr)
            m_scope = findScope(call.client(), m_scope.namespaces);
    }

    std::vector<ObjectId> find(const Resource& resource, const QString& name) {
        std::vector<ObjectId> found;
        for (const QString& ns : m_scope.namespacesFor(resource))
            for (const ObjectPtr& object : candidates(resource, ns, name))
                if (object->name() == name && (ns.isEmpty() || object->ns() == ns))
                    found.push_back(object->id);
        return found;
    }

    [[nodiscard]] Text whatWasLeftOut() const {
        std::vector<Text> sentences = m_refusals;
        if (m_scope.narrowedBecause)
            sentences.push_back(*m_scope.narrowedBecause);
        return Text::join(sentences, " ");
    }

private:
    std::vector<ObjectPtr> candidates(const Resource& resource, const QString& ns, QString name) {
        if (const Snapshot* file = m_call.file())
            return file->store(resource.kind).objects;
        try {
            const QString selector = "metadata.name=" + name.replace(QRegularExpression(R"(([\\,=]))"), R"(\\1)");
            const Request request{.path = pathOf(resource, ns), .query = {{"fieldSelector", selector}}};
            return Decoder().page(m_call.client().send(request), resource).items;
        } catch (const ApiError& error) {
            if (error.status() != status::forbidden)
                throw;
            m_refusals.push_back(Text::tr("You may not list %1.").with(resource.plural));
            return {};
        }
    }

    Invocation& m_call;
    NamespaceScope m_scope;
    std::vector<Text> m_refusals;
};

} // namespace

ObjectId findByName(Invocation& call, const QString& name) {
    NameSearch search(call);
    std::vector<ObjectId> found;
    for (const Resource* resource : kindsToSearch()) {
        if (found.empty())
            found = search.find(*resource, name);
        // A pod that its StatefulSet cannot make is missing, and may be just the one that is meant.
        const QString set = name.section('-', 0, -2);
        if (resource == &resources::pods && ordinalOf(name, set))
            for (const ObjectId& id : search.find(resources::statefulSets, set))
                if (std::ranges::count(found, id.ns, &ObjectId::ns) == 0)
                    found.push_back(resources::pods.id(id.ns, name));
    }
    if (found.empty())
        throw Error(Text::tr("No pod, claim, volume, node, workload or namespace has the name %1. Name any other kind "
                             "as KIND/NAME. %2")
                        .with(name, search.whatWasLeftOut()));
    QStringList namespaces;
    for (const ObjectId& id : found)
        namespaces << id.ns;
    if (found.size() > 1)
        throw UsageError(Text::tr("Several namespaces have a %1. Choose one with -n: %2.")
                             .with(found.front().label(), someOf(namespaces)));
    return found.front();
}

} // namespace unknot
