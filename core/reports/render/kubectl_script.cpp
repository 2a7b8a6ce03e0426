#include "core/reports/render/commands.h"

namespace unknot {

namespace {

QStringList kubectlFor(const ObjectId& object, const QString& context) {
    QStringList words{"kubectl"};
    if (!context.isEmpty())
        words << "--context=" + context;
    if (!object.ns.isEmpty())
        words << "--namespace=" + object.ns;
    return words;
}

QString kubectlEquivalent(const Await& await, const QString& context) {
    const QStringList kubectl = kubectlFor(await.object, context);
    const QString target = await.object.kind.qualified().toLower() + '/' + await.object.name;
    const auto field = [&](const QString& path) {
        return "\"$(" +
               shellCommand(kubectl +
                            QStringList{"get", target, "--ignore-not-found", "-o", "jsonpath={" + path + '}'}) +
               ")\"";
    };
    const auto until = [](const QString& test) -> QString { return "until [ " + test + " ]; do sleep 1; done"; };
    switch (await.what) {
    case Await::For::Bound: // An old claim can be Bound while it is being deleted.
        return until(field(".status.phase}{.metadata.deletionTimestamp") + " = Bound");
    case Await::For::Scheduled:
        return until("-n " + field(".spec.nodeName"));
    case Await::For::Rollout:
        return shellCommand(kubectl + QStringList{"rollout", "status", target});
    case Await::For::Settling:
        return "sleep " + QString::number(std::chrono::duration_cast<std::chrono::seconds>(Timeouts().settle).count()) +
               " && [ " + field(".spec.template.spec.serviceAccountName") + " = " + shellCommand({await.value}) + " ]";
    case Await::For::Gone:
        // A read that fails must not count as gone.
        return "until uid=" + field(".metadata.uid") + " && [ \"$uid\" != " + shellCommand({await.value}) +
               " ]; do sleep 1; done";
    case Await::For::Available:
        return until(field(".status.phase") + " = Available");
    case Await::For::Capacity:
        return until(field(".status.capacity.storage") + " != " + shellCommand({await.value}));
    case Await::For::ReadyPods:
        break;
    }
    const QString lines = R"(jsonpath={range .items[*]}{.metadata.ownerReferences[?(@.controller==true)].uid} )"
                          R"({.status.conditions[?(@.type=="Ready")].status}{.metadata.deletionTimestamp}{"\n"}{end})";
    return until("\"$(" + shellCommand(kubectl + QStringList{"get", "pods", "-o", lines}) + " | " +
                 shellCommand({"grep", "-cxF", "--", await.value + " True"}) + ")\" -ge " +
                 QString::number(await.count));
}

/// Without --raw, kubectl would take the whole manifest for what was last applied, and the next apply would drop
/// whatever its source leaves out, such as the replicas.
QStringList rawCreation(const ObjectId& id, const QString& query = {}) {
    const Resource& resource = *resources::known(id.kind);
    return {"create", "--raw",
            "/apis/" + resource.apiVersion() + "/namespaces/" + id.ns + '/' + resource.plural + query, "-f", "-"};
}

/// A pipe would hide that the manifest was not read, and the next command deletes its object.
QString kubectlCopying(const Step& step, const Step::Copy& copy, const QStringList& kubectl) {
    const auto run = [&](const QStringList& words) { return shellCommand(kubectl + words); };
    const auto nameOf = [](const ObjectId& id) { return id.kind.qualified().toLower() + '/' + id.name; };
    const auto fed = [&](const QStringList& words) { return R"(printf %s "$manifest" | )" + run(words); };
    const auto read = [](const QString& command) { return "manifest=$(" + command + R"() && [ -n "$manifest" ])"; };
    const QString key = manifestKey;
    if (copy.from.kind == resources::secrets.kind) // The patch gives the fields back to their managers.
        return QStringList{
            read(run({"get", nameOf(copy.from), "-o", "go-template={{.data." + key + " | base64decode}}"})),
            fed(rawCreation(step.object)) + " > /dev/null",
            fed({"patch", nameOf(step.object), "--type=merge", "--patch-file=/dev/stdin"})}
            .join(" && ");
    QStringList annotate{"annotate", "secret", step.object.name};
    const QJsonObject annotations = step.body["metadata"]["annotations"].toObject();
    for (const QString& name : annotations.keys())
        annotate << name + '=' + annotations[name].toString();
    const QStringList whole{"-o", "json", "--show-managed-fields"};
    const QString refused =
        Text::tr("A dry run of the new %1 failed, so the old one stays.").with(copy.from.kind.name).english();
    return QStringList{
        read(run(QStringList{"get", nameOf(copy.from)} + whole) + " | " +
             run(QStringList{"patch", "--local", "-f", "-", "--type=json", "-p", compactJson(copy.patch)} + whole)),
        "{ " + fed(rawCreation(copy.from, "?dryRun=All")) +
            " 2>&1 | grep -q -e AlreadyExists -e 'exceeded quota' || ! " + shellCommand({"echo", refused}) + "; }",
        fed({"create", "secret", "generic", step.object.name, "--from-file=" + key + "=/dev/stdin"}), run(annotate)}
        .join(" && ");
}

} // namespace

QString kubectlScript(const Plan& plan, const QString& context) {
    if (!plan.canBeDoneByHand)
        return {};
    QStringList commands;
    for (Operation each : plan.script()) {
        // kubectl's own wait can miss a deletion if the name is taken again at once, and then never ends.
        Step* step = std::get_if<Step>(&each);
        const bool waitsByUid =
            step != nullptr && step->verb == Verb::Delete && step->manner == Step::Manner::AndWait &&
            (step->object.kind == resources::claims.kind || step->object.kind == resources::pods.kind);
        if (waitsByUid)
            step->manner = Step::Manner::WithoutWaiting;
        commands << std::visit([&](const auto& line) { return kubectlEquivalent(line, context); }, each);
        if (waitsByUid)
            commands << kubectlEquivalent(Await{Await::For::Gone, step->object, step->uid}, context);
    }
    // A deletion must not follow a patch that failed.
    return commands.isEmpty() ? QString()
                              : "# " + whatKubectlLeavesOut().english() + '\n' + commands.join(" &&\n") + '\n';
}

Text whatKubectlLeavesOut() {
    return Text::tr(
        "The kubectl commands leave out Unknot's safeguards: the Lease that locks out other fixes, the checks and UID "
        "locks at each step, retries, time limits, the clean-up after a failure, Events and the audit record. They do "
        "not use the admission policy that keeps Retain, and they do not put an old reclaim policy back.");
}

QString kubectlEquivalent(const Step& step, const QString& context) {
    QStringList words = kubectlFor(step.object, context);
    const QString target = step.resource.qualifiedPlural() + '/' + step.object.name;
    const auto fedWith = [](const QJsonObject& input, const QStringList& command) {
        return shellCommand({"printf", "%s", compactJson(input)}) + " | " + shellCommand(command);
    };
    switch (step.verb) {
    case Verb::Create:
        return step.copy ? kubectlCopying(step, *step.copy, words)
                         : fedWith(step.body, words << "create" << "-f" << "-");
    case Verb::Patch:
        return shellCommand(words << "patch" << target << "--type=merge" << "-p" << compactJson(step.body));
    case Verb::Evict:
        return fedWith(
            {{"apiVersion", "policy/v1"}, {"kind", "Eviction"}, {"metadata", QJsonObject{{"name", step.object.name}}}},
            words << "create" << "--raw"
                  << "/api/v1/namespaces/" + step.object.ns + "/pods/" + step.object.name + "/eviction" << "-f"
                  << "-");
    case Verb::Delete:
        break;
    }
    if (step.manner == Step::Manner::IfUnscheduled)
        return shellCommand(words << "delete" << "pods"
                                  << "--field-selector=metadata.name=" + step.object.name + ",spec.nodeName=");
    words << "delete" << target;
    if (step.manner == Step::Manner::WithoutWaiting)
        words << "--wait=false";
    if (const QString policy = step.body["propagationPolicy"].toString(); !policy.isEmpty())
        words << "--cascade=" + policy.toLower();
    return shellCommand(words);
}

} // namespace unknot
