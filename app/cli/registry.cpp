#include "app/cli/registry.h"

#include "app/cli/commands.h"
#include "core/fixes/remedies/registry.h"
#include "core/model/enums.h"

namespace unknot {
namespace {

Option outputOption() {
    return {"output", Text::tr("The output format: json, or text for people."), "FORMAT", {"json", "text"}, "o"};
}

Option fileOption() {
    return {"file", Text::tr("Write to this file, atomically."), "PATH"};
}

Option keyOption() {
    return {"key", Text::tr("Your SSH key, or its public key if ssh-agent has the private one."), "FILE"};
}

Option allowedSignersOption() {
    return {"allowed-signers", Text::tr("The file of allowed signers, in the format of ssh-keygen and git."), "FILE"};
}

OptionList ofACluster() {
    return options::cluster() + OptionList{outputOption(), options::verbose()};
}

OptionList ofAnySource() {
    return options::cluster() + options::files() +
           OptionList{options::namespaces(), outputOption(), options::verbose()};
}

OptionList ofRules() {
    return ofAnySource() + options::rules() + OptionList{options::reason()};
}

/// With a further format for -o.
OptionList alsoAs(const QString& format, OptionList options) {
    Option& output = *std::ranges::find(options, "output", &Option::name);
    output.choices.insert(1, format);
    output.help = Text::tr("The output format: json, %1, or text for people.").with(format);
    return options;
}

OptionList ofAPipeline() {
    QStringList severities;
    for (const Severity severity : allValuesOf<Severity>())
        severities << nameOf(severity);
    return {{"fail-on",
             Text::tr("Exit with code 4 if a finding has this severity or worse: %1.").with(severities.join(", ")),
             "SEVERITY", severities},
            {"accepted-findings", Text::tr("With --fail-on: a file of known findings that do not cause a failure."),
             "FILE"}};
}

/// What is done, and to what, if not a plain deletion of the operands.
OptionList ofADeploy() {
    return {{"filename", Text::tr("Manifests to apply: a file, a folder, or - for standard input."), "PATH", {}, "f"},
            {"helm-release", Text::tr("Ask about uninstalling this release or, with -f, upgrading it."), "NAME"},
            {"install", Text::tr("With --helm-release and -f: the release need not exist yet.")},
            {"delete", Text::tr("With -f: ask about deleting those objects, instead of applying them.")},
            {"force", Text::tr("With -f: ask about kubectl apply --force, which deletes what it cannot patch.")},
            {"sync", Text::tr("Ask about syncing the Argo CD Application with pruning, instead of deleting it.")},
            {"replicas", Text::tr("Ask about scaling the workload, instead of deleting it."), "COUNT"},
            {"cascade", Text::tr("As for kubectl delete: background or orphan."), "MODE", {"background", "orphan"}},
            {"drain", Text::tr("Ask about draining the node, instead of deleting it.")}};
}

OptionList ofTargets() {
    return OptionList{{"selector",
                       Text::tr("With a KIND and no name: ask about the objects with these labels."),
                       "SELECTOR",
                       {},
                       "l"}} +
           ofAnySource();
}

std::vector<Command> lookingCommands() {
    return {{"scan", "", Text::tr("Find what is stuck, and risky owner references"),
             "--context prod-eu --context prod-us --fail-on data-at-risk",
             ofAPipeline() +
                 OptionList{{"all-contexts", Text::tr("Scan every context. --context can be repeated too.")},
                            {"watch", Text::tr("Keep watching, and print each change as one line. Ctrl-C ends it.")}},
             ofRules(), scanCommand},
            {"why",
             "NAME",
             Text::tr("Show why something is stuck, by its bare name or as KIND/NAME"),
             "db-1",
             {},
             ofRules() + OptionList{options::readOnly()},
             whyIsItStuckCommand},
            {"explain",
             "POD",
             Text::tr("Show why a pod is stuck, and whether it qualifies for an unbind (a new, empty disk)"),
             "rp-1 --example deadlock",
             {{"save", Text::tr("Keep the diagnosis in the audit trail.")}},
             ofRules(),
             explainCommand},
            {"impact", "[KIND/NAME...]",
             Text::tr("Show what a deletion, a deploy or a drain would erase, strand or break"),
             "--helm-release shop -n shop --fail-on data-at-risk", ofADeploy() + ofAPipeline(),
             alsoAs("markdown", ofTargets()), impactCommand},
            {"storage",
             "[VOLUME]",
             Text::tr("List the disks, with their usage, backups and managers"),
             "--unused -o csv",
             {{"unused", Text::tr("Only the disks that nothing uses.")}},
             alsoAs("csv", ofAnySource()),
             storageCommand}};
}

Command commandOf(const Remedy& remedy) {
    OptionList own;
    for (const Parameter& parameter : remedy.parameters)
        own.push_back({parameter.option, parameter.help, parameter.valueName});
    OptionList heeded = remedy.takesRuleOptions ? ofRules()
                        : remedy.givesUpDisks   ? ofAnySource() + OptionList{options::noProbes()}
                                                : ofAnySource();
    if (remedy.target == Remedy::Target::Volumes) {
        own = own + ofADeploy();
        heeded = ofTargets();
    }
    if (remedy.target == Remedy::Target::Nodes) {
        std::erase_if(heeded, [](const Option& option) { return option.name == u"selector"; });
        heeded.push_back({"selector", Text::tr("Choose the nodes by label, instead of by name."), "SELECTOR", {}, "l"});
    }
    return {"plan " + remedy.name,
            remedy.target == Remedy::Target::AnyObject && remedy.operand.isEmpty() ? "KIND/NAME" : remedy.operand,
            remedy.help,
            remedy.example,
            own,
            heeded + OptionList{options::readOnly()},
            [&remedy](Invocation& call) { return planCommand(call, remedy); }};
}

std::vector<Command> fixingCommands() {
    return {{"plan finish",
             "ID",
             Text::tr("Preview the remaining steps of a fix that did not finish"),
             "20260114-031500",
             {},
             ofACluster() + OptionList{options::readOnly()},
             finishCommand},
            {"apply",
             "PLAN.json",
             Text::tr("Check a saved plan against the cluster again, and carry it out"),
             "plan.json --reason INC-1234",
             {{"confirm", Text::tr("Confirm with the plan's digest, instead of at a prompt."), "DIGEST"},
              {"accept", Text::tr("Accept one of the plan's warnings."), "CODE"},
              keyOption()},
             OptionList{options::reason(), options::noProbes()} + options::timeouts() + ofACluster(),
             applyCommand},
            {"retained",
             "",
             Text::tr("List the volumes that fixes left behind"),
             "-n db",
             {},
             ofAnySource(),
             retainedCommand},
            {"snapshot",
             "",
             Text::tr("Save a snapshot without secrets, to read later with --from"),
             "-n db --file db.json",
             {fileOption()},
             options::cluster() + options::files() + OptionList{options::namespaces(), options::verbose()},
             snapshotCommand}};
}

std::vector<Command> auditingCommands() {
    return {{"history",
             "",
             Text::tr("List what changed while Unknot was watching, and each incident"),
             "--context prod-eu",
             {},
             options::cluster() + OptionList{options::namespaces(), outputOption()},
             historyCommand},
            {"audit",
             "",
             Text::tr("List the records of the audit trail"),
             "-o json",
             {},
             {outputOption()},
             listRecordsCommand},
            {"report",
             "[ID]",
             Text::tr("Write the report of an incident, a record or a period"),
             "--since 2026-01-01T00:00:00Z --format html --file report.html",
             {{"format", Text::tr("json, html or md."), "FORMAT", {"json", "html", "md"}},
              {"since", Text::tr("The start of the period."), "RFC3339"},
              {"until", Text::tr("The end of the period."), "RFC3339"},
              fileOption(),
              {"sign", Text::tr("Sign the report with your SSH key. Its format is then JSON.")},
              keyOption()},
             {},
             reportCommand},
            {"sign",
             "FILE.json",
             Text::tr("Add your SSH signature to a plan or a report"),
             "plan.json --key ~/.ssh/id_ed25519",
             {keyOption()},
             {},
             signCommand},
            {"verify",
             "FILE.json",
             Text::tr("Check a report or a plan, and who signed it"),
             "report.json --allowed-signers team.signers",
             {{"allowed-signers", Text::tr("Require a signature, and accept only the keys that this file allows."),
               "FILE"}},
             {outputOption()},
             verifyCommand},
            {"signing",
             "",
             Text::tr("Show or set your key and the allowed signers"),
             "--key ~/.ssh/id_ed25519.pub --allowed-signers team.signers",
             {keyOption(), allowedSignersOption()},
             {outputOption()},
             signingCommand},
            {"metrics",
             "",
             Text::tr("Print the findings and the counters of the gates, for Prometheus"),
             "--context prod-eu",
             {},
             options::cluster() + options::files() + OptionList{options::namespaces()},
             metricsCommand}};
}

std::vector<Command> contextCommands() {
    const OptionList ofAList{options::cluster().front(), outputOption()};
    return {
        {"context list", "", Text::tr("List the contexts and saved clusters"), "", {}, ofAList, listContextsCommand},
        {"context add",
         "NAME",
         Text::tr("Save a cluster, with a token from standard input"),
         "prod --server https://api.example.com:6443 --certificate-authority ca.pem",
         {{"server", Text::tr("The API server."), "URL"},
          {"certificate-authority", Text::tr("Its CA, as PEM."), "FILE"}},
         {{"namespace", Text::tr("Its default namespace."), "NAME", {}, "n"}},
         addContextCommand},
        {"context forget",
         "NAME",
         Text::tr("Forget a saved cluster and its token"),
         "prod",
         {},
         {},
         forgetContextCommand},
        {"context set",
         "NAME",
         Text::tr("Replace a context's settings with those given"),
         "prod --production --second-signer",
         {{"production", Text::tr("Mark this context as production, which every confirmation then shows.")},
          {"second-signer", Text::tr("With --production: apply only plans that a second person has signed.")},
          {"prometheus", Text::tr("Ask this Prometheus, instead of the kubelets, how full the disks are."),
           "NAMESPACE/SERVICE:PORT"},
          {"mover-image", Text::tr("The image that copies disks, in place of the default."), "IMAGE"}},
         OptionList{options::readOnly(), {"namespace", Text::tr("Read only these namespaces."), "NAME", {}, "n"}} +
             ofAList,
         setContextCommand}};
}

} // namespace

std::optional<QStringList> Command::operandsIn(const QStringList& arguments) const {
    const QStringList parts = words.split(' ');
    if (arguments.mid(0, parts.size()) != parts)
        return std::nullopt;
    return arguments.mid(parts.size());
}

const std::vector<Command>& commands() {
    static const std::vector<Command> all = [] {
        std::vector<Command> made = lookingCommands();
        for (const Remedy* remedy : remedies())
            made.push_back(commandOf(*remedy));
        for (const auto& more : {fixingCommands(), auditingCommands(), contextCommands()})
            made.insert(made.end(), more.begin(), more.end());
        return made;
    }();
    return all;
}

const Command* commandIn(const QStringList& arguments) {
    const auto found =
        std::ranges::find_if(commands(), [&](const Command& each) { return each.operandsIn(arguments).has_value(); });
    return found == commands().end() ? nullptr : &*found;
}

OptionList everyOption() {
    OptionList all = options::all();
    all.push_back(outputOption());
    for (const Command& command : commands())
        all.insert(all.end(), command.own.begin(), command.own.end());
    return all;
}

} // namespace unknot
