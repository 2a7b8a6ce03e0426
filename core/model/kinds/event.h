#pragma once

#include "core/model/object.h"

namespace unknot {

struct Event;

namespace resources {
// Two views of the same Events. A cluster is asked for the first, and dumps mostly hold the second.
inline const Declared<Event> events{{.kind = {"events.k8s.io", "Event"}, .version = "v1", .plural = "events"}};
inline const Declared<Event> coreEvents{{.kind = {"", "Event"}, .version = "v1", .plural = "events"}};
} // namespace resources

/// An Event. Only a warning about creating, mounting or deleting keeps its words.
struct Event : Object {
    struct Content {
        QString about; // A UID.
        QString reason;
        QString message;
        QString last;

        static Content of(const JsonView& event);
        static void fields(auto& field) {
            field("about", &Content::about);
            field("reason", &Content::reason);
            field("message", &Content::message);
            field("last", &Content::last);
        }
        bool operator==(const Content&) const = default;
    };

    Content content;

    static void fields(auto& field) { field("content", &Event::content, Derived{Content::of}); }
};

} // namespace unknot
