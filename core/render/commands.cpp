#include "core/render/commands.h"

#include "core/plans/remedy.h"

#include <QRegularExpression>

namespace unknot {

QString shellCommand(const QStringList& words) {
    static const QRegularExpression harmless(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    QStringList quoted;
    for (QString word : words)
        quoted << (harmless.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'');
    return quoted.join(' ');
}

QString kubectlEquivalent(const Step& step, const QString& context) {
    QStringList words{"kubectl"};
    if (!context.isEmpty())
        words << "--context=" + context;
    if (!step.object.ns.isEmpty())
        words << "--namespace=" + step.object.ns;
    const QString target = step.resource.qualifiedPlural() + '/' + step.object.name;
    const auto fedWith = [](const QJsonObject& input, const QStringList& command) {
        return shellCommand({"printf", "%s", compactJson(input)}) + " | " + shellCommand(command);
    };
    switch (step.verb) {
    case Verb::Create:
        return fedWith(step.body, words << "create" << "-f" << "-");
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
    words << "delete" << target;
    if (const QString policy = step.body["propagationPolicy"].toString(); !policy.isEmpty())
        words << "--cascade=" + policy.toLower();
    return shellCommand(words);
}

QStringList planArguments(const PlanRequest& request) {
    const RuleOptions& options = request.options;
    QStringList words{"plan", request.remedy->name};
    if (!request.name.isEmpty())
        words << (request.kind.isEmpty() ? request.name : request.kind + '/' + request.name);
    const auto add = [&](const QString& option, const QStringList& values) {
        for (const QString& value : values)
            if (!value.isEmpty())
                words << option << value;
    };
    add("-n", {request.ns});
    for (const Parameter& parameter : request.remedy->parameters) {
        if (parameter.form != Parameter::Form::Flag)
            add("--" + parameter.option, request.arguments.value(parameter.key));
        else if (!request.argument(parameter.key).isEmpty())
            words << "--" + parameter.option;
    }
    add("--rules", {options.isExtended() ? "extended" : ""});
    add("--give-up", options.chosenClaims);
    add("--local-driver", options.localDrivers);
    add("--selector", {options.selector.toString()});
    add("--unbind-after",
        {options.unbindAfter == RuleOptions().unbindAfter ? QString() : formatDuration(options.unbindAfter)});
    add("--operator-cluster-name", {options.operatorClusterName});
    if (!options.multiNodeOverride.isEmpty())
        words << "--override" << "multi-node" << "--reason" << options.multiNodeOverride;
    if (options.exemptionDisabled)
        words << "--disable-pvc-rebinding-gate-exemption";
    if (options.allowRebinding)
        words << "--allow-pv-rebinding";
    return words;
}

bool needsSnapshot(const Kind& kind) {
    return kind == resources::secrets.kind || kind == resources::configMaps.kind || kind == Kind::anyOf(kind.group);
}

QString collectCommand(const std::vector<Kind>& kinds) {
    if (std::ranges::any_of(kinds, needsSnapshot))
        return "unknotctl snapshot";
    QStringList plurals;
    for (const Kind& kind : kinds) {
        const Resource* known = resources::known(kind);

        plurals << (known != nullptr ? known->qualifiedPlural() : kind.qualified().toLower());
    }
    return shellCommand({"kubectl", "get", plurals.join(','), "-A", "-o", "json"});
}

} // namespace unknot
