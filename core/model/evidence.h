#pragma once

#include "core/model/question.h"

namespace unknot {

/// Found, absent or unknown.
template <class T>
struct Lookup {
    const T* object = nullptr;
    std::optional<Gap> gap;

    [[nodiscard]] bool isAbsent() const { return object == nullptr && !gap; }
};

/// Sorted by namespace and name. With a gap, there may be more.
template <class T>
struct Listing {
    std::vector<const T*> items;
    std::optional<Gap> gap;

    /// Throws Error if there may be more.
    [[nodiscard]] std::vector<const T*> whole(const Resource& resource = T::resource()) const {
        if (gap)
            throw unreadable(resource.plural, *gap);
        return items;
    }
};

/// All that a rule may know. The objects live as long as the evidence.
class Evidence {
public:
    virtual ~Evidence() = default;

    /// The API server's time, or that of a file.
    [[nodiscard]] virtual QDateTime now() const = 0;
    /// The one way in. All that follows is made of it, so that whatever a rule asks is recorded and replayed alike.
    [[nodiscard]] virtual Answer ask(const Question& question) const = 0;

    [[nodiscard]] Lookup<Object> findObject(const Resource& resource, const QString& ns, const QString& name) const;
    [[nodiscard]] Listing<Object> listObjects(const Resource& resource, const Query& query) const;
    /// Throws Error.
    [[nodiscard]] const Snapshot& surroundings(const QString& kind, const QString& ns, const QString& name,
                                               const QStringList& instead = {}) const;

    template <class T>
    [[nodiscard]] Lookup<T> find(const QString& ns, const QString& name,
                                 const Resource& resource = T::resource()) const {
        auto [object, gap] = findObject(resource, ns, name);
        const T* typed = object != nullptr ? object->as<T>() : nullptr;
        return {typed, object != nullptr && typed == nullptr ? Gap::ofFields(resource.kind) : std::move(gap)};
    }

    template <class T>
    [[nodiscard]] Listing<T> list(const Query& query = {}, const Resource& resource = T::resource()) const {
        auto [objects, gap] = listObjects(resource, query);
        Listing<T> typed{{}, std::move(gap)};
        typed.items.reserve(objects.size());
        for (const Object* object : objects) {
            if (const T* each = object->as<T>())
                typed.items.push_back(each);
            else
                typed.gap = Gap::ofFields(resource.kind);
        }
        return typed;
    }

    /// For an object without which there is nothing to say. Throws Error if it is absent or unknown.
    template <class T>
    [[nodiscard]] const T& require(const QString& ns, const QString& name) const {
        const Object& object = requireObject(T::resource(), ns, name);
        if (const T* typed = object.as<T>())
            return *typed;
        throw unreadable(object.id.label(), Gap::ofFields(object.id.kind));
    }

    /// For a listing that must be whole. Throws Error if it is not.
    template <class T>
    [[nodiscard]] std::vector<const T*> requireAll(const Query& query = {},
                                                   const Resource& resource = T::resource()) const {
        return list<T>(query, resource).whole(resource);
    }

    /// Throws Error if it is absent or unknown.
    [[nodiscard]] const Object& requireObject(const Resource& resource, const QString& ns, const QString& name) const;
};

} // namespace unknot
