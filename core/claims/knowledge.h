#pragma once

#include "core/model/objects.h"
#include "core/model/text.h"

namespace unknot {

/// An application that needs more than a new disk.
struct Application {
    QString name;
    std::vector<Selector> selectors; // Any one recognises its pods.
    Text advice;
};

/// What Unknot knows of other projects, as data.
struct Knowledge {
    QStringList localDrivers; // "name", or "name=value" if only that dataLocality is local.
    std::vector<Application> applications;

    static const Knowledge& builtIn();
    /// From knowledge.json in the data folder, if there is one. Throws Error.
    static Knowledge ofUser();
};

/// The user's entries come first. Throws Error.
std::optional<Application> applicationOf(const Pod& pod);

} // namespace unknot
