#include "core/kube/capture.h"

#include "core/kube/discovery.h"
#include "core/kube/reads.h"
#include "core/model/waiting.h"

#include <mutex>
#include <thread>

namespace unknot {
namespace {

Shelf captureKind(Client& client, const Resource& resource, const Reach& reach) {
    Shelf shelf{.resource = resource};
    DiscoveryAnswers discovered;
    for (const QString& ns : reach.placesOf(resource)) {
        try {
            const auto versioned = resolveVersion(client, resource, discovered);
            shelf.served = versioned.has_value();
            if (!versioned)
                break;
            shelf.resource = *versioned;
            std::ranges::move(listAll(client, *versioned, {ns}).items, std::back_inserter(shelf.objects));
            shelf.readIn.insert(ns);
        } catch (const Error& error) {
            shelf.gaps.emplace(ns, gapFrom(error));
        }
    }
    return shelf;
}

} // namespace

QStringList Reach::placesOf(const Resource& resource) const {
    return namespaces.isEmpty() || resource.scope == Scope::Cluster ? QStringList{QString()} : namespaces;
}

Reach findReach(Client& client, const QStringList& wanted) {
    try {
        const QJsonObject list = client.sendForJson({.path = pathOf(resources::pods, wanted.value(0)),
                                                     .query = {{"limit", "1"}},
                                                     .patience = std::chrono::seconds(15)});
        if (list["kind"] != "PodList")
            throw Error(Text::tr("%1 does not answer like a Kubernetes API server.").with(client.cluster()->server()));
    } catch (const ApiError& error) {
        if (error.status() != status::forbidden)
            throw;
        if (wanted.isEmpty()) {
            const QString& own = client.cluster()->config().ns;
            return {{own}, Text::tr("Only namespace %1 was read (%2).").with(own, error.message())};
        }
    }
    return {wanted, std::nullopt};
}

void listKinds(Client& client, const std::vector<Resource>& kinds, const Reach& reach,
               const std::function<void(Shelf)>& onRead) {
    constexpr int readerCount = 4;
    std::atomic<size_t> next = 0;
    const auto read = [&] {
        try {
            Client own(client.cluster(), client.stopToken());
            for (size_t index = next++; index < kinds.size(); index = next++)
                onRead(captureKind(own, kinds[index], reach));
        } catch (const Cancelled&) {
            next = kinds.size();
        }
    };
    {
        std::vector<std::jthread> readers(readerCount);
        for (std::jthread& reader : readers)
            reader = std::jthread(read);
    }
    throwIfStopped(client.stopToken());
}

void stock(Shelf& shelf, Shelf read) {
    read.shortNames = shelf.shortNames;
    read.versions = shelf.versions;
    shelf = std::move(read);
}

Snapshot capture(Client& client, const Reach& reach) {
    return capture(client, reach, discoverKinds(client));
}

Snapshot capture(Client& client, const Reach& reach, Catalogue catalogue) {
    std::mutex shelving;
    listKinds(client, catalogue.listable, reach, [&](Shelf read) {
        const std::scoped_lock lock(shelving);
        Shelf& shelf = catalogue.shelves[read.resource.kind];
        stock(shelf, std::move(read));
    });
    return {std::move(catalogue.shelves), client.cluster()->serverTime(), catalogue.kinds};
}

} // namespace unknot
