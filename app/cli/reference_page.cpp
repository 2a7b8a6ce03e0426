#include "app/cli/help.h"
#include "app/cli/registry.h"
#include "core/fixes/remedies/registry.h"
#include "core/rules/waits/cause.h"

namespace unknot {

namespace {

QString rowOf(const QString& code, QString meaning) {
    return "| `" + code + "` | " + meaning.replace('|', "\\|").replace('~', "\\~") + " |\n";
}

QString tableOf(const OptionList& options) {
    QString table = "| option | meaning |\n| --- | --- |\n";
    for (const Option& option : options)
        table += rowOf(option.synopsis(), option.help.english());
    return table;
}

QString chapterOf(const Command& command) {
    QString page = "\n## " + command.words + "\n\n" + command.help.english() + ".\n";
    for (const Remedy* remedy : remedies())
        if (command.words == "plan " + remedy->name)
            page += '\n' + remedy->onData.english() + '\n';
    page += "\n```\nunknotctl " + command.usage() + " [options]\n" + command.exampleLine() + "\n```\n";
    if (!command.own.empty())
        page += '\n' + tableOf(command.own);
    QStringList heeded;
    for (const Option& option : command.heeded)
        heeded << "`--" + option.name + '`';
    if (!heeded.isEmpty())
        page += "\nIt also takes " + heeded.join(", ") + ".\n";
    return page;
}

} // namespace

QString referencePage() {
    QString page = "# Commands, options and causes\n\nThe program writes this page: `unknotctl __reference`.\n";
    for (const Command& command : commands())
        page += chapterOf(command);
    page += "\n## Options of several commands\n\n" + tableOf(options::all());
    page += "\n## Causes\n\nEach is the `cause` in the JSON of `why` and `scan`. Of several, the one that stands "
            "first here is the first to fix.\n\n| cause | what the graph says of the root object |\n| --- | --- |\n";
    for (int number = 0; number <= static_cast<int>(Cause::Other); ++number)
        page += rowOf(nameOf(static_cast<Cause>(number)), noteOn(static_cast<Cause>(number)).english());
    return page;
}

} // namespace unknot
