#include "app/options/option.h"

#include "core/sources/dumps/examples.h"

#include <set>

namespace unknot {

QString Option::synopsis() const {
    return (letter.isEmpty() ? QString() : '-' + letter + ", ") + ("--" + name + ' ' + valueName).trimmed();
}

OptionList operator+(OptionList first, const OptionList& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

void declare(QCommandLineParser& parser, const OptionList& options) {
    std::set<QString> declared;
    for (const Option& option : options)
        if (declared.insert(option.name).second)
            parser.addOption(
                {option.letter.isEmpty() ? QStringList{option.name} : QStringList{option.letter, option.name},
                 option.help.translated(), option.valueName});
}

OptionList options::cluster() {
    return {{"kubeconfig", Text::tr("Read this kubeconfig, not KUBECONFIG or ~/.kube/config."), "FILE"},
            {"context", Text::tr("Use this context or saved cluster."), "NAME"}};
}

OptionList options::files() {
    QStringList names;
    for (const Example& example : examples())
        names << example.name;
    return {{"from",
             Text::tr("Read dumps, not a cluster: a file, folder or archive, or - for standard input. Repeatable."),
             "PATH"},
            {"example", Text::tr("Read a built-in incident: %1.").with(names.join(", ")), "NAME", names},
            {"now", Text::tr("The time at which a file was captured."), "RFC3339"}};
}

OptionList options::rules() {
    return {{"rules",
             Text::tr("The rules that decide whether a pod may be unbound: standard or extended."),
             "NAME",
             {"standard", "extended"}},
            {"local-driver", Text::tr("With extended rules: treat this CSI driver as node-local too."), "NAME"},
            {"give-up",
             Text::tr("With extended rules: the claim to replace with an empty one when a pod's disks share no node."),
             "CLAIM"},
            {"override",
             Text::tr("multi-node: allow an unbind during an outage of several nodes that you know are lost."),
             "GATE",
             {"multi-node"}},
            {"selector", Text::tr("Unbind only pods with these labels."), "SELECTOR", {}, "l"},
            {"unbind-after",
             Text::tr("How long something must wait before it counts as stuck, and before an unbind is allowed (60s)."),
             "DURATION"},
            {"disable-pvc-rebinding-gate-exemption",
             Text::tr("Defer an unbind while any claim of the pod's group is unbound, with no exemption (Gate 3).")},
            {"allow-pv-rebinding", Text::tr("Deprecated: if the old volume is already set to Retain, free it, so that "
                                            "any claim can bind it and its data.")},
            {"operator-cluster-name", Text::tr("A multi-cluster operator's name for the cluster."), "NAME"},
            noProbes()};
}

OptionList options::timeouts() {
    return {{"wait", Text::tr("How long a fix waits for the cluster to recover (5m)."), "DURATION"},
            {"settle", Text::tr("How long a migration watches whether its change is reverted (45s)."), "DURATION"}};
}

Option options::namespaces() {
    return {"namespace", Text::tr("The namespace. A scan takes several."), "NAME", {}, "n"};
}

Option options::readOnly() {
    return {"read-only", Text::tr("Send no request that could change a cluster.")};
}

Option options::reason() {
    return {"reason", Text::tr("A reason or ticket, for the audit trail."), "TEXT"};
}

Option options::noProbes() {
    return {"no-probes", Text::tr("Do not ask any application whether its other replicas hold the data.")};
}

Option options::verbose() {
    return {"verbose", Text::tr("Log each request and step to standard error, without credentials.")};
}

OptionList options::all() {
    return cluster() + files() + OptionList{namespaces(), readOnly(), verbose(), reason()} + rules() + timeouts();
}

} // namespace unknot
