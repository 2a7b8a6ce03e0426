#pragma once

#include "core/sources/dumps/examples.h"
#include "core/views/history/history.h"

namespace unknot {

/// An example that a test changes step by step, with the history that watching it gives.
class WatchedCluster {
public:
    explicit WatchedCluster(const QString& example) {
        const Snapshot snapshot = std::ranges::find(examples(), example, &Example::name)->read().snapshot;
        stores = snapshot.stores();
        now = snapshot.now();
        for (auto& [kind, store] : stores)
            store.readIn = {QString()};
    }

    template <class T>
    T copyOf(const QString& name) {
        return *(*std::ranges::find(stores[T::resource().kind].objects, name, &Object::name))->template as<T>();
    }
    template <class T>
    void remove(const QString& name) {
        std::erase_if(stores[T::resource().kind].objects, [&](const ObjectPtr& each) { return each->name() == name; });
    }
    template <class T>
    void put(const T& object) {
        remove<T>(object.name());
        stores[T::resource().kind].objects.push_back(std::make_shared<const T>(object));
    }
    template <class T>
    void edit(const QString& name, const std::function<void(T&)>& change) {
        T object = copyOf<T>(name);
        change(object);
        put(object);
    }

    /// Some seconds later. Returns the names of the new changes.
    QStringList look(int seconds = 10, const std::vector<ObjectPtr>& deletedVolumes = {}) {
        now = now.addSecs(seconds);
        const Snapshot snapshot(stores, now);
        const ScanRequest request;
        news = history.observe({snapshot, scan(snapshot, snapshot, request), request, snapshot, deletedVolumes, {}});
        QStringList names;
        for (const ClusterChange& change : news)
            names << nameOf(change.type);
        return names;
    }

    std::map<Kind, Store> stores;
    QDateTime now;
    History history;
    std::vector<ClusterChange> news;
};

} // namespace unknot
