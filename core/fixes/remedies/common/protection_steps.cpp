#include "core/fixes/remedies/common/steps.h"

#include "core/model/object_codec.h"

#include <QJsonArray>

namespace unknot {

namespace {

Step creation(const Resource& resource, QJsonObject body, const QString& retiring, Text purpose) {
    QJsonObject metadata = body["metadata"].toObject();
    if (!retiring.isEmpty()) {
        QJsonObject annotations = metadata["annotations"].toObject();
        annotations[whileRetiringKey] = retiring;
        metadata["annotations"] = annotations;
    }
    return Step::create(resource, resource.id({}, metadata.value("name").toString()),
                        {{"metadata", metadata}, {"spec", body.value("spec")}}, std::move(purpose));
}

} // namespace

std::vector<Step> stepsToCreate(const Protection& protection, const QString& retiring) {
    std::vector<Step> steps;
    if (protection.policy == nullptr)
        steps.push_back(creation(
            resources::policies, protection.policyBody(), retiring,
            Text::tr("Create an admission policy that refuses the deletion of %1").with(protection.object.label())));
    if (protection.binding == nullptr)
        steps.push_back(creation(resources::policyBindings, protection.bindingBody(), retiring,
                                 Text::tr("Put that policy in force")));
    return steps;
}

Step stepToDelete(const Object& half) {
    return Step::on(Verb::Delete, *resources::known(half.id.kind), half,
                    half.id.kind == resources::policies.kind
                        ? Text::tr("Delete the admission policy that protects the object")
                        : Text::tr("Delete the binding of the protecting admission policy"));
}

Step stepToDisown(const Resource& resource, const Object& object) {
    QJsonArray owners;
    for (const OwnerReference& owner : object.owners)
        owners << writeOwner(owner);
    Step step = Step::on(
        Verb::Patch, resource, object,
        Text::tr("Remove the references to deleted owners from %1, so that the garbage collector does not delete it")
            .with(object.id.label()));
    step.set({"metadata", "ownerReferences"}, compactJson(owners), QJsonValue::Null);
    return step;
}

std::vector<Right> rightsToProtect(const Protection& protection) {
    std::vector<Right> rights;
    for (const Resource* half : Resources{&resources::policies, &resources::policyBindings})
        rights.insert(rights.end(),
                      {Right::to("create", *half, {}), Right::to("delete", *half, {}, protection.name())});
    return rights;
}

Protection reread(const Evidence& evidence, const Protection& protection) {
    return {protection.resource, protection.object, orThrow(evidence.find<AdmissionPolicy>({}, protection.name())),
            orThrow(evidence.find<AdmissionPolicyBinding>({}, protection.name()))};
}

std::optional<Text> awaitRefusal(Run& run, const Protection& protection, const QString& uid) {
    constexpr std::chrono::seconds patience(20);
    constexpr std::chrono::seconds timeToLoad(3);
    const Step deletion{Verb::Delete, protection.resource, protection.object, uid};
    run.tell({Progress::Kind::Checking, Text::tr("Testing the protection"),
              Text::tr("Checking with a dry run that %1 cannot be deleted").with(protection.object.label())});
    std::optional<Text> otherAnswer;
    const auto isRefusedByIt = [&] {
        otherAnswer.reset();
        try {
            run.dryRun(deletion);
        } catch (const ApiError& error) {
            if (error.saysAbsent() || error.status() == status::conflict)
                throw Error(
                    Text::tr("%1 was deleted before its protection was in force.").with(protection.object.label()));
            if (error.message().english().contains(protection.name()))
                return true;
            otherAnswer = error.message();
        }
        return false;
    };
    if (run.tryFor(timeToLoad, isRefusedByIt) || (!otherAnswer && run.tryFor(patience, isRefusedByIt)))
        return std::nullopt;
    if (!otherAnswer)
        throw Error(Text::tr("The API server still allows the deletion of %1, so it does not enforce the policy %2.")
                        .with(protection.object.label(), protection.name()));
    return otherAnswer;
}

} // namespace unknot
