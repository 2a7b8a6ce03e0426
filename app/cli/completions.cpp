#include "app/cli/help.h"
#include "app/cli/registry.h"
#include "core/sources/profiles/contexts.h"

namespace unknot {
namespace {

const Option* optionSpelled(const OptionList& options, const QString& word) {
    const auto found = std::ranges::find_if(options, [&](const Option& each) {
        return word == "--" + each.name || (!each.letter.isEmpty() && word == '-' + each.letter);
    });
    return found == options.end() ? nullptr : &*found;
}

QStringList contextNames(const QString& kubeconfig) {
    QStringList names;
    for (const ContextEntry& entry : listContexts(kubeconfig, Settings()).entries)
        if (entry.origin != ContextEntry::Origin::Imported && printable(entry.name) == entry.name)
            names << entry.name;
    return names;
}

QStringList candidatesAfter(const QStringList& before, bool wantsAnOption) {
    const OptionList all = everyOption();
    QStringList arguments;
    QString kubeconfig;
    const Option* open = nullptr; // It waits for its value.
    for (const QString& word : before) {
        kubeconfig = open != nullptr && open->name == "kubeconfig" ? word : kubeconfig;
        if (open == nullptr && !word.startsWith('-'))
            arguments << word;
        const Option* option = open == nullptr ? optionSpelled(all, word) : nullptr;
        open = option != nullptr && !option->valueName.isEmpty() ? option : nullptr;
    }
    if (open != nullptr)
        return open->name == "context" ? contextNames(kubeconfig) : open->choices;
    QStringList words{"--help"};
    const Command* command = commandIn(arguments);
    if (wantsAnOption) {
        if (command != nullptr)
            for (const Option& option : command->options())
                words << "--" + option.name;
        return words;
    }
    words.clear();
    for (const Command& each : commands())
        if (const QStringList parts = each.words.split(' ');
            parts.size() > arguments.size() && parts.first(arguments.size()) == arguments)
            words << parts[arguments.size()];
    return words;
}

} // namespace

QStringList completionsOf(QStringList words) {
    const QString begun = words.isEmpty() ? QString() : words.takeLast();
    words.removeAll("="); // Bash splits --name=value into three.
    QStringList fitting = candidatesAfter(words, begun.startsWith('-'));
    fitting.removeIf([&](const QString& each) { return begun != "=" && !each.startsWith(begun); });
    fitting.removeDuplicates();
    return fitting;
}

} // namespace unknot
