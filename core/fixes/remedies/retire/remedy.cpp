#include "core/fixes/remedies/retire/remedy.h"

#include "core/fixes/remedies/registry.h"
#include "core/fixes/remedies/retire/parts.h"

namespace unknot::retire {

const Remedy& remedy() {
    static const Remedy description{
        .name = "retire",
        .onData = Text::tr("The owner goes with all that only it needs. Unknot first sets "
                           "Retain on the volumes that it sees at risk."),
        .help = Text::tr("Preview deleting an object, but keeping the dependents that others need"),
        .example = "storagenodeset/expansion -n simplyblock",
        .target = Remedy::Target::AnyObject,
        .parameters = {{"unprotected",
                        unprotectedKey,
                        Parameter::Form::Flag,
                        {},
                        Text::tr("Do not protect shared objects with an admission policy during the run.")},
                       {"was", ownerKey, Parameter::Form::One, "UID",
                        Text::tr("Used by plan finish: the UID of the owner that was deleted.")},
                       {"leftover", leftoverKey, Parameter::Form::Many, "UID",
                        Text::tr("Used by plan finish: the UID of an object that was to be deleted after the owner.")}},
        .plan = planRetire,
        .resume = resume};
    return description;
}

Offer offerFor(const ObjectId& owner) {
    return {{.remedy = &remedy(), .ns = owner.ns, .name = owner.name, .kind = owner.kind.qualified()},
            Text::tr("Retire %1…").with(owner.name)};
}

} // namespace unknot::retire
