#pragma once

#include "core/model/link.h"

namespace unknot {

/// What a judgement had to do without.
class Doubts {
public:
    struct Entry {
        const Resource* resource = nullptr;
        Gap gap;
    };

    /// Does nothing without a gap, and returns whether there was one. The first of each kind stands, unless a later one
    /// is a failure.
    bool note(const Resource& resource, const std::optional<Gap>& gap);
    /// For what was read, but cannot be judged.
    void leaveOpen(const Resource& resource, const Text& cause) { note(resource, Gap::leftOpen(cause)); }
    void noteAll(const Doubts& others);
    /// The value, or null with a note that the file lacks it.
    template <class T>
    const T* field(const MaybeUnknown<T>& value, const Resource& resource) {
        if (value.known() == nullptr)
            note(resource, Gap::ofFields(resource.kind));
        return value.known();
    }
    /// What was listed, with a note if there may be more.
    template <class T>
    std::vector<const T*> items(Listing<T> listing, const Resource& resource = T::resource()) {
        note(resource, listing.gap);
        return std::move(listing.items);
    }

    [[nodiscard]] bool isEmpty() const { return m_entries.empty(); }
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// `holds` if nothing is in doubt. Otherwise unknown, with what was not read below it.
    [[nodiscard]] Link qualify(Rule rule, Text holds, Text asFarAsRead) const;

private:
    std::vector<Entry> m_entries;
};

} // namespace unknot
