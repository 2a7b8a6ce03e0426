#include "app/options/options.h"

#include "core/model/logging.h"
#include "core/rules/knowledge/knowledge.h"
#include "core/sources/dumps/examples.h"

#include <QCoreApplication>

namespace unknot {
namespace {

QString exampleNames() {
    QStringList names;
    for (const Example& example : examples())
        names << example.name;
    return names.join(", ");
}

/// Reads an option's value if it is given, and names the option in any complaint.
template <class T, class Parse>
void readValue(const QCommandLineParser& parser, const QString& option, T& value, Parse parse) {
    try {
        if (parser.isSet(option))
            value = parse(parser.value(option));
    } catch (const Error& error) {
        throw UsageError(Text::tr("--%1: %2").with(option, error.message()));
    }
}

QDateTime parseTime(const QString& written) {
    const QDateTime time = QDateTime::fromString(written, Qt::ISODate);
    if (!time.isValid() || time.timeSpec() == Qt::LocalTime)
        throw Error(Text::tr("\"%1\" is not a time with its zone, like 2026-12-25T11:20:00Z.").with(written));
    return time;
}

const Example* exampleNamed(const QString& name) {
    const auto found = std::ranges::find(examples(), name, &Example::name);
    if (found == examples().end())
        throw Error(Text::tr("There is no example \"%1\". Choose from %2.").with(name, exampleNames()));
    return &*found;
}

RuleOptions readRules(const QCommandLineParser& parser) {
    if (parser.isSet("rules") && parser.value("rules") != "standard" && parser.value("rules") != "extended")
        throw UsageError(Text::tr("--rules: Choose standard or extended."));
    RuleOptions rules{.exemptionDisabled = parser.isSet("disable-pvc-rebinding-gate-exemption"),
                      .allowRebinding = parser.isSet("allow-pv-rebinding"),
                      .operatorClusterName = parser.value("operator-cluster-name"),
                      .rules = parser.value("rules") == "extended" ? Rules::Extended : Rules::Standard,
                      .localDrivers = parser.values("local-driver"),
                      .chosenClaims = parser.values("give-up"),
                      .noProbes = parser.isSet("no-probes")};
    if (!rules.isExtended() && parser.isSet("give-up"))
        throw UsageError(Text::tr("--give-up needs --rules extended."));
    if (parser.isSet("override")) {
        rules.multiNodeOverride = parser.value("reason").trimmed();
        if (parser.value("override") != "multi-node" || rules.multiNodeOverride.isEmpty())
            throw UsageError(Text::tr(
                "Only one gate can be overridden, and only with a reason: --override multi-node --reason TEXT"));
    }
    rules.learn(Knowledge::ofUser());
    readValue(parser, "selector", rules.selector, Selector::parse);
    readValue(parser, "unbind-after", rules.unbindAfter, parseDuration);
    return rules;
}

} // namespace

QDateTime timeOption(const QCommandLineParser& parser, const QString& option) {
    QDateTime time;
    readValue(parser, option, time, parseTime);
    return time;
}

QStringList listOption(const QCommandLineParser& parser, const QString& option) {
    QStringList values = parser.values(option).join(',').split(',', Qt::SkipEmptyParts);
    values.removeDuplicates();
    return values;
}

void refuseEmptyValue(const QCommandLineParser& parser, const QString& option) {
    if (parser.values(option).contains(QString()))
        throw UsageError(Text::tr("--%1: %2").with(option, Text::tr("The value is empty.")));
}

void refuseRepeatedValue(const QCommandLineParser& parser, const QString& option) {
    if (parser.values(option).size() > 1)
        throw UsageError(Text::tr("Give --%1 once.").with(option));
}

Options Options::read(const QCommandLineParser& parser, const QStringList& furtherDumps) {
    Options options{.kubeconfig = parser.value("kubeconfig"),
                    .contexts = parser.values("context"),
                    .readOnly = parser.isSet("read-only"),
                    .rules = readRules(parser),
                    .reason = parser.value("reason")};
    std::ranges::reverse(options.contexts); // The last is the one that kubectl would take.
    options.contexts.removeDuplicates();
    std::ranges::reverse(options.contexts);
    options.dumps = parser.values("from") + furtherDumps;
    if (options.dumps.contains(QString())) // An unset shell variable must not mean "the live cluster".
        throw UsageError(Text::tr("--from: The value is empty."));
    options.namesRules =
        std::ranges::any_of(unknot::options::rules(), [&](const Option& each) { return parser.isSet(each.name); });
    readValue(parser, "example", options.example, exampleNamed);
    readValue(parser, "now", options.now, parseTime);
    readValue(parser, "wait", options.timeouts.wait, parseDuration);
    readValue(parser, "settle", options.timeouts.settle, parseDuration);
    options.namespaces = listOption(parser, "namespace");

    const bool namesACluster = !options.kubeconfig.isEmpty() || !options.context().isEmpty();
    if (int(namesACluster) + int(!options.dumps.isEmpty()) + int(options.example != nullptr) > 1)
        throw UsageError(Text::tr("Name one source: a cluster, --from or --example."));
    if (options.now && !options.namesAFile())
        throw UsageError(Text::tr("--now is for files. A cluster tells its own time."));
    return options;
}

Text purposeOfUnknot() {
    return Text::tr("Finds out why things are stuck in Kubernetes, and can fix them once the cause is confirmed.");
}

bool parseArguments(QCommandLineParser& parser) {
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()))
        throw UsageError(parser.errorText());
    if (parser.isSet(version))
        parser.showVersion();
    if (parser.isSet("verbose"))
        logVerbosely();
    return parser.isSet(help) || parser.isSet("help-all");
}

} // namespace unknot
