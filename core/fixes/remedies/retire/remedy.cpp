#include "core/fixes/remedies/retire/remedy.h"

#include "core/fixes/remedies/registry.h"
#include "core/fixes/remedies/retire/parts.h"

namespace unknot::retire {

const Remedy& remedy() {
    static const Remedy description{.name = "retire",
                                    .onData = Text::tr("The owner goes with all that only it needs. Unknot first sets "
                                                       "Retain on the volumes that it sees at risk."),
                                    .help = Text::tr("Preview deleting an owner, but not what others need"),
                                    .example = "storagenodeset/expansion -n simplyblock",
                                    .target = Remedy::Target::AnyObject,
                                    .parameters = {{"unprotected",
                                                    unprotectedKey,
                                                    Parameter::Form::Flag,
                                                    {},
                                                    Text::tr("Put up no admission policy meanwhile.")},
                                                   {"was", ownerKey, Parameter::Form::One, "UID",
                                                    Text::tr("For plan finish, the owner that is gone.")},
                                                   {"leftover", leftoverKey, Parameter::Form::Many, "UID",
                                                    Text::tr("For plan finish, what was to follow it.")}},
                                    .plan = planRetire,
                                    .resume = resume};
    return description;
}

Offer offerFor(const ObjectId& owner) {
    return {{.remedy = &remedy(), .ns = owner.ns, .name = owner.name, .kind = owner.kind.qualified()},
            Text::tr("Preview retiring %1…").with(owner.name)};
}

} // namespace unknot::retire
