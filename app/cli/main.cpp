#include "app/cli/help.h"
#include "app/cli/progress_line.h"
#include "app/cli/registry.h"
#include "core/model/allocator.h"
#include "core/model/language.h"

#include <QCoreApplication>

#include <cstdio>
#include <cstdlib>

namespace unknot {
namespace {

/// An option of another command must not be ignored in silence: `scan --server X` would scan something else.
void rejectForeignOptions(const QCommandLineParser& parser, const Command& chosen) {
    for (const Command& command : commands())
        for (const Option& option : command.own)
            if (parser.isSet(option.name) && std::ranges::count(chosen.own, option.name, &Option::name) == 0)
                throw UsageError(Text::tr("--%1 belongs to \"%2\".").with(option.name, command.words));
}

void rejectUnknownFormat(const QCommandLineParser& parser, const Command& command) {
    const auto option = std::ranges::find(command.heeded, "output", &Option::name);
    const QStringList formats = option != command.heeded.end() ? option->choices : QStringList{"json", "text"};
    if (parser.isSet("output") && !formats.contains(parser.value("output")))
        throw UsageError(
            Text::tr("--output: Choose %1 or %2.").with(formats.first(formats.size() - 1).join(", "), formats.last()));
}

/// What a shell or an installer asks, if these are its arguments.
std::optional<QString> answerToATool(const QStringList& arguments) {
    if (arguments.value(0) == "__complete")
        return (completionsOf(arguments.mid(1)) << QString()).join('\n');
    if (arguments == QStringList{"__reference"})
        return referencePage();
    return arguments == QStringList{"__man"} ? std::optional(manPage()) : std::nullopt;
}

ExitStatus dispatch() {
    if (const auto answer = answerToATool(QCoreApplication::arguments().mid(1))) {
        terminal::print(*answer);
        return ExitStatus::Done;
    }
    QCommandLineParser parser;
    declare(parser, everyOption());
    const bool wantsHelp = parseArguments(parser);
    const QStringList given = parser.positionalArguments();
    if (wantsHelp || given.value(0) == "help") {
        terminal::print(helpOn(given.mid(given.value(0) == "help" ? 1 : 0)));
        return ExitStatus::Done;
    }
    const Command* command = commandIn(given);
    if (command == nullptr)
        throw UsageError(given.isEmpty()
                             ? Text::tr("Name a command, such as scan. --help lists them.")
                             : Text::tr("There is no command \"%1\". --help lists them.").with(given.join(' ')));
    const QStringList operands = command->operandsIn(given).value();
    const qsizetype most = command->operand.isEmpty() ? 0 : 1;
    if ((operands.size() > most && !command->operand.contains("...")) ||
        (operands.size() < most && !command->operand.startsWith('[')) || operands.contains(QString()))
        throw UsageError(Text::tr("Usage: unknotctl %1 [options]").with(command->usage()));
    rejectForeignOptions(parser, *command);
    rejectUnknownFormat(parser, *command);
    Invocation call(parser, operands);
    return command->run(call);
}

} // namespace
} // namespace unknot

int main(int argc, char** argv) {
    unknot::shareMemoryAmongThreads(2);
    using namespace unknot;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(UNKNOT_VERSION);
    terminal::prepare();
    installTranslations(QLocale());
    ExitStatus status = ExitStatus::Failed;
    try {
        status = dispatch();
    } catch (const std::exception& error) {
        terminal::remark(Text::join({QString("unknotctl"), messageOf(error)}, ": "));
        status = dynamic_cast<const UsageError*>(&error) != nullptr ? ExitStatus::Usage : ExitStatus::Failed;
    }
    progress::end();
    // OpenSSL's handler at exit can race with a network thread that is still ending. An abort would hide the status.
    std::fflush(nullptr);
    std::_Exit(static_cast<int>(status));
}
