#include "core/rules/ownership/protection.h"
#include "core/rules/waits/providers.h"

namespace unknot {

/// The garbage collector asks like anybody else, so a foreground deletion of an owner waits for ever.
Waits providers::protectionOfObject(WaitContext& context, const Aim& aim) {
    const Object* object = aim.as<Object>(Goal::Disappear);
    if (object == nullptr || object->terminating || object->owners.empty())
        return {};
    const Protections all = listProtections(context.evidence);
    const auto found = std::ranges::find(all.items, object->id, &Protection::object);
    if (found == all.items.end() || !isInForce(context.evidence, *found))
        return {};
    return {
        {.statement = found->link().statement,
         .cause = Cause::Protected,
         .advice = Text::tr("If you lift the protection, Unknot first removes the object's references to the owners "
                            "that are being deleted. Their deletion can then finish, and the object stays.")}};
}

} // namespace unknot
