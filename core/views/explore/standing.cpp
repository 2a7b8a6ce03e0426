#include "core/views/explore/standing.h"

#include "core/model/objects.h"

namespace unknot {

namespace {

Standing standingOfPod(const Evidence& evidence, const Pod& pod) {
    if (pod.hasFinished() || pod.nodeName.isEmpty())
        return {pod.phase, pod.phase != u"Succeeded"};
    // Nobody is left there to take Ready back.
    const Lookup<Node> node = evidence.find<Node>({}, pod.nodeName);
    if (node.isAbsent())
        return {Text::tr("its node is gone"), true};
    if (node.object != nullptr && node.object->isDown())
        return {Text::tr("its node is down"), true};
    const QString reason = pod.trouble.valueOr({}).reason;
    return pod.ready ? Standing{QString("Ready")} : Standing{reason.isEmpty() ? Text::tr("not ready") : reason, true};
}

Standing standingOfNode(const Node& node) {
    std::vector<Text> words{node.isDown()                 ? Text(QString("NotReady"))
                            : node.readyStatus == u"True" ? Text(QString("Ready"))
                                                          : Text::tr("no status")};
    if (node.cordoned)
        words.push_back(Text::tr("cordoned"));
    if (node.isFenced())
        words.push_back(Text::tr("fenced"));
    return {Text::join(words, ", "), node.readyStatus != u"True" || words.size() > 1};
}

} // namespace

Standing standingOf(const Evidence& evidence, const Object& object) {
    if (object.terminating)
        return {QString("Terminating"), true};
    if (const Pod* pod = object.as<Pod>())
        return standingOfPod(evidence, *pod);
    if (const Node* node = object.as<Node>())
        return standingOfNode(*node);
    if (const Claim* claim = object.as<Claim>(); claim != nullptr && !claim->phase.valueOr({}).isEmpty())
        return {claim->phase.valueOr({}), claim->phase.valueOr({}) != u"Bound"};
    if (const Volume* volume = object.as<Volume>())
        return {volume->phase, volume->phase == u"Failed"};
    return {};
}

} // namespace unknot
