#pragma once

#include "core/apply/apply.h"
#include "core/dumps/dump.h"
#include "core/dumps/examples.h"

#include <QCommandLineParser>

namespace unknot {

/// Ends a program with exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The source and rule options, which are the same for both programs.
struct Options {
    QString kubeconfig;
    QString context;
    QStringList dumps;
    const Example* example = nullptr;
    std::optional<QDateTime> now;
    QStringList namespaces;
    bool readOnly = false;
    RuleOptions rules;
    bool namesRules = false; // Even if only to say the default.
    Timeouts timeouts;
    QString reason;

    static void declare(QCommandLineParser& parser);
    /// Throws UsageError.
    static Options read(const QCommandLineParser& parser, const QStringList& furtherDumps = {});

    [[nodiscard]] bool namesAFile() const { return !dumps.isEmpty() || example != nullptr; }
};

/// Invalid if the option is not given. Throws UsageError.
QDateTime timeOption(const QCommandLineParser& parser, const QString& option);

/// Repeated, or separated by commas.
QStringList listOption(const QCommandLineParser& parser, const QString& option);

/// Declares one option. It takes a value if that has a name.
void addOption(QCommandLineParser& parser, const QStringList& names, const Text& help, const QString& valueName = {});

/// Parses the program's arguments, and exits after answering --help or --version. Throws UsageError.
void parseArguments(QCommandLineParser& parser);

} // namespace unknot
