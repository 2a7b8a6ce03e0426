#include "core/rules/consequences/impact.h"

#include "core/rules/consequences/members.h"

namespace unknot {

namespace {

using Fate = VolumeFate::Fate;

QString spellChain(const std::vector<ObjectId>& chain) {
    QStringList labels;
    for (const ObjectId& id : chain)
        labels << id.label();
    return labels.join(" → ");
}

Text countAndSize(const std::vector<Impact::Disk>& disks) {
    double bytes = 0;
    for (const Impact::Disk& disk : disks)
        bytes += disk.bytes;
    return Text::tr("%n volume(s), %1", nullptr, countOf(disks)).with(sizeInWords(bytes));
}

Text fateInWords(Fate fate) {
    switch (fate) {
    case Fate::Destroyed:
        return Text::tr("erased");
    case Fate::Unnamed:
        return Text::tr("deleted, but its disk stays");
    case Fate::OutOfReach:
        return Text::tr("out of reach");
    case Fate::Released:
        break;
    }
    return Text::tr("retained");
}

Text deedTo(const Impact& impact, Fate fate) {
    const Text amount = countAndSize(impact.disksThatAre(fate));
    switch (fate) {
    case Fate::Destroyed:
        return Text::tr("erases %1").with(amount);
    case Fate::Unnamed:
        return Text::tr("removes %1, from Kubernetes but not from the storage, which may still be billed").with(amount);
    case Fate::OutOfReach:
        return Text::tr("cuts off access to %1").with(amount);
    case Fate::Released:
        break;
    }
    return Text::tr("keeps the data of %1, but leaves it without a claim").with(amount);
}

void addDataLinks(const Impact& impact, std::vector<Link>& links) {
    constexpr Rule rule = "data";
    for (const Fate fate : {Fate::Destroyed, Fate::Unnamed, Fate::OutOfReach, Fate::Released}) {
        const auto make = fate == Fate::Released ? Link::holds : Link::fails;
        Link link = make(rule, Text::tr("It %1").with(deedTo(impact, fate)));
        for (const Impact::Disk& disk : impact.disksThatAre(fate)) {
            Text statement = Text::tr("%1 is %2: %3").with(disk.id.label(), fateInWords(fate), disk.reason);
            if (!disk.backupInWords.isEmpty())
                statement = Text::join({statement, disk.backupInWords}, ". ");
            link.children.push_back(make(rule, statement).on(disk.id));
        }
        if (fate == Fate::Destroyed && !link.children.empty() && !impact.dataDoubts.isEmpty())
            link.children.push_back(impact.dataDoubts.qualify(rule, {}, Text::tr("There may be more")));
        if (!link.children.empty())
            links.push_back(link);
    }

    const bool erases = !impact.disksThatAre(Fate::Destroyed).empty();
    if (!impact.possibleLosses.empty()) {
        Link link = impact.dataDoubts.qualify(rule, {}, {});
        link.truth = Truth::Unknown;
        link.statement = Text::tr("A controller or a driver may erase or lose a volume afterwards");
        for (const Warning& each : impact.possibleLosses)
            link.children.push_back(Link::unknown(rule, each.text).on(each.object.value_or(ObjectId())));
        links.insert(links.begin() + (erases ? 1 : 0), link);
    } else if (!erases) {
        links.insert(links.begin(), impact.dataDoubts.qualify(rule, Text::tr("It erases no volume"),
                                                              Text::tr("It erases no volume that was read")));
    }
}

void addDeployLinks(const Impact& impact, std::vector<Link>& links) {
    const auto add = [&](Link link, const std::vector<Impact::Remark>& remarks) {
        for (const auto& [id, reason] : remarks)
            link.children.push_back(Link{link.rule, link.truth, reason}.on(id));
        if (!remarks.empty())
            links.push_back(link);
    };
    add(Link::unknown("not-understood", Text::tr("Unknot cannot predict the effect of %n change(s)", nullptr,
                                                 countOf(impact.notUnderstood))),
        impact.notUnderstood);
    add(Link::holds("spared", Text::tr("It leaves %n object(s) in place", nullptr, countOf(impact.spared))),
        impact.spared);
}

Text describeTargets(const std::vector<ObjectId>& targets) {
    if (targets.size() == 1)
        return targets.front().label();
    const QString count = QString::number(targets.size());
    return !targets.empty() && std::ranges::count(targets, targets.front().kind, &ObjectId::kind) == std::ssize(targets)
               ? Text::tr("these %1 objects of the kind %2").with(count, targets.front().kind.name)
               : Text::tr("these %1 objects").with(count);
}

/// What the rest of a deploy's sentence could be taken to rule out.
Text withReservations(const Text& sentence, const Impact& impact) {
    std::vector<Text> sentences{sentence};
    if (std::ranges::count(impact.warnings, "starts-empty", &Warning::code) > 0)
        sentences.push_back(Text::tr("A workload then starts without its data."));
    if (std::ranges::count(impact.warnings, "immutable", &Warning::code) > 0)
        sentences.push_back(Text::tr("The API server will refuse a part of it."));
    if (!impact.notUnderstood.empty())
        sentences.push_back(Text::tr("This answer leaves out %n change(s) whose effect Unknot cannot predict.", nullptr,
                                     countOf(impact.notUnderstood)));
    return Text::join(sentences, " ");
}

Link strandedLink(const Impact& impact) {
    constexpr Rule rule = "stranded";
    if (impact.stranded.empty())
        return impact.podDoubts.qualify(rule, Text::tr("It keeps no pod from starting"),
                                        Text::tr("It keeps no pod from starting, going by what was read"));
    Link link = Link::fails(rule, Text::tr("It keeps %n pod(s) from starting", nullptr, countOf(impact.stranded)));
    for (const auto& [id, reason] : impact.stranded)
        link.children.push_back(
            Link::fails(rule, Text::tr("%1 would not be able to start again: %2").with(id.ns + '/' + id.name, reason))
                .on(id));
    if (!impact.podDoubts.isEmpty())
        link.children.push_back(impact.podDoubts.qualify(rule, {}, Text::tr("There may be more")));
    return link;
}

Link budgetLink(const Impact& impact) {
    constexpr Rule rule = "budgets";
    if (impact.blockedBy.empty())
        return impact.budgetDoubts.qualify(rule, Text::tr("No disruption budget blocks it"),
                                           Text::tr("No disruption budget that was read blocks it"));
    Link link =
        Link::fails(rule, Text::tr("It is blocked by %n disruption budget(s)", nullptr, countOf(impact.blockedBy)))
            .advising(Text::tr("The rest of this answer shows what happens if the drain goes through anyway."));
    for (const auto& [id, reason] : impact.blockedBy)
        link.children.push_back(Link::fails(rule, Text::join({QString(id.ns + '/' + id.name), reason}, ": ")).on(id));
    return link;
}

Link groupLink(const Impact& impact) {
    constexpr Rule rule = "members";
    std::vector<Link> groups;
    int weakened = 0;
    for (const auto& [id, members, ready, untouched, comingBack] : impact.groups) {
        Text statement =
            (members > 0 ? Text::tr("%1 keeps %2 of its %3 members Ready") : Text::tr("%1 keeps %2 of %3 Ready pods"))
                .with(id.toString(), QString::number(untouched), QString::number(members > 0 ? members : ready));
        if (impact.podDoubts.isEmpty() && comingBack == 0)
            statement = Text::tr("%1, and no other can come back").with(statement);
        else if (impact.podDoubts.isEmpty())
            statement = Text::tr("%1, and %n more can come back", nullptr, comingBack).with(statement);
        const bool holds = isMajority(untouched, members);
        weakened += holds ? 0 : 1;
        groups.push_back((holds ? Link::holds : Link::fails)(rule, statement).on(id));
    }
    if (weakened > 0)
        return Link::fails(rule, Text::tr("It leaves %n workload(s) without a Ready pod, or without a majority of "
                                          "{its|their} members, at least for a while",
                                          nullptr, weakened))
            .because(groups);
    Link link = impact.memberDoubts.qualify(
        rule,
        Text::tr("Each workload below keeps a Ready pod, and each StatefulSet or operator's cluster keeps a majority "
                 "of its members"),
        Text::tr("Each workload below keeps a Ready pod. It is unknown how many members each should have"));
    link.children.insert(link.children.begin(), groups.begin(), groups.end());
    return link;
}

Link userLink(const Impact& impact) {
    constexpr Rule rule = "unbroken";
    if (impact.broken.empty())
        return impact.userDoubts.qualify(rule, Text::tr("No remaining object of a built-in kind uses what is deleted"),
                                         Text::tr("No remaining object that was read uses what is deleted"));
    Link link = Link::fails(rule, Text::tr("It breaks %n remaining object(s)", nullptr, countOf(impact.broken)));
    for (const auto& [id, chain] : impact.broken)
        link.children.push_back(
            Link::fails("broken", Text::tr("%1 survives, but loses %2").with(id.label(), chain.back().label()))
                .on(id, "chain", spellChain(chain)));
    return link;
}

Link collectedLink(const Impact& impact) {
    constexpr Rule rule = "collected";
    std::vector<Link> going;
    for (const auto& [id, chain] : impact.deleted)
        if (!chain.empty())
            going.push_back(
                Link::holds(rule, Text::tr("%1 is deleted along with %2").with(id.label(), chain.back().label()))
                    .on(id, "chain", spellChain(chain)));
        else if (impact.action == Action::Drain)
            going.push_back(Link::holds(rule, Text::tr("%1 is evicted").with(id.toString())).on(id));
        else if (!impact.deploy.isEmpty())
            going.push_back(Link::holds(rule, Text::tr("%1 is deleted").with(id.label())).on(id));
    Link link = impact.unread.empty()
                    ? Link::holds(rule, Text::tr("The cluster also removes %n object(s)", nullptr, countOf(going)))
                    : Link::unknown(rule, Text::tr("Of the kinds that were read, the cluster also removes %n object(s)",
                                                   nullptr, countOf(going)));
    if (!impact.deploy.isEmpty())
        link = impact.unread.empty() && impact.userDoubts.isEmpty()
                   ? Link::holds(rule, Text::tr("It removes %n object(s)", nullptr, countOf(going)))
                   : Link::unknown(
                         rule, Text::tr("Going by what was read, it removes %n object(s)", nullptr, countOf(going)));
    if (!impact.targets.empty())
        link.object = impact.targets.front();
    for (Link& each : going)
        each.role = link.role = Link::Role::Loss;
    return std::move(link).because(going);
}

} // namespace

Text describe(const Impact& impact) {
    const Text subject = describeTargets(impact.targets);
    const auto objects = [](int count) {
        return count == 0 ? Text::tr("nothing") : Text::tr("%n object(s)", nullptr, count);
    };
    const int others = countOf(impact.deleted) - countOf(impact.targets);
    const Text along = others == 0 ? Text::tr("nothing else") : Text::tr("%n other object(s)", nullptr, others);

    std::vector<Text> deeds;
    for (const Fate fate : {Fate::Destroyed, Fate::Unnamed, Fate::OutOfReach})
        if (!impact.disksThatAre(fate).empty())
            deeds.push_back(deedTo(impact, fate));
    if (deeds.empty() && !impact.possibleLosses.empty())
        deeds.push_back(Text::tr("erases no volume itself, but a controller or a driver may afterwards"));
    if (deeds.empty())
        deeds.push_back(impact.dataDoubts.isEmpty() ? Text::tr("erases no volume")
                                                    : Text::tr("erases no volume that was read"));
    Text pods = Text::tr("%n pod(s)", nullptr, countOf(impact.stranded));
    if (impact.stranded.empty())
        pods = impact.podDoubts.isEmpty() ? Text::tr("no pod") : Text::tr("no pod (going by what was read)");
    const Text broken = impact.broken.empty() && !impact.userDoubts.isEmpty() ? Text::tr("none that was read")
                                                                              : objects(countOf(impact.broken));
    const Text removed = impact.deleted.empty() && !impact.userDoubts.isEmpty() ? Text::tr("no object that was read")
                                                                                : objects(countOf(impact.deleted));
    if (!impact.deploy.isEmpty())
        return withReservations(Text::tr("%1 %2. It keeps %3 from starting. It removes %4 and breaks %5.")
                                    .with(impact.deploy, Text::join(deeds, "; "), pods, removed, broken),
                                impact);
    if (impact.action != Action::Drain)
        return Text::tr("Deleting %1 %2. It keeps %3 from starting. It deletes %4, and breaks %5.")
            .with(subject, Text::join(deeds, "; "), pods, along, broken);
    return Text::tr("Draining %1 %2. It keeps %3 from starting. %4.")
        .with(subject, Text::join(deeds, "; "), pods, budgetLink(impact).statement);
}

std::vector<Link> proofOf(const Impact& impact) {
    std::vector<Link> links;
    addDataLinks(impact, links);
    addDeployLinks(impact, links);
    links.push_back(strandedLink(impact));
    if (impact.action == Action::Drain)
        links.push_back(budgetLink(impact));
    if (!impact.groups.empty())
        links.push_back(groupLink(impact));
    links.push_back(userLink(impact));
    for (const auto& [id, reason] : impact.keptByProtection)
        links.push_back(
            Link::holds(protectedRule,
                        Text::tr("%1, so that object stays. A foreground deletion would wait for it").with(reason))
                .on(id));
    links.push_back(collectedLink(impact));
    return links;
}

Diagram diagramOf(const Impact& impact) {
    using NodeStyle = Diagram::NodeStyle;
    using EdgeStyle = Diagram::EdgeStyle;
    const bool isDrain = impact.action == Action::Drain;
    Diagram diagram;
    for (const Impact::Disk& disk : impact.disks)
        diagram.add(
            {disk.id, fateInWords(disk.fate), disk.fate == Fate::Released ? NodeStyle::Plain : NodeStyle::Hazard});
    for (const Impact::Remark& pod : impact.stranded)
        diagram.add({pod.id, Text::tr("cannot start"), NodeStyle::Hazard});
    if (isDrain)
        for (const ObjectId& node : impact.targets)
            diagram.add({node, Text::tr("drained")});
    for (const auto& [id, chain] : impact.deleted) {
        if (isDrain && chain.empty())
            diagram.add({id, Text::tr("evicted")});
        diagram.add({id, chain.empty() ? Text::tr("deleted") : Text::tr("also deleted"), NodeStyle::Hazard});
        if (!chain.empty())
            diagram.connect({chain.back(), id, Text::tr("also deletes"), EdgeStyle::Owns});
        else if (isDrain && impact.targets.size() == 1)
            diagram.connect({impact.targets.front(), id, Text::tr("evicts")});
    }
    for (const Impact::Disk& disk : impact.disks)
        if (disk.cause)
            diagram.connect({*disk.cause, disk.id, Text::tr("had"), EdgeStyle::Uses});
    for (const Impact::Remark& budget : impact.blockedBy) {
        diagram.add({budget.id, Text::tr("blocks"), NodeStyle::Endangered});
        diagram.connect({impact.targets.front(), budget.id, Text::tr("waits for"), EdgeStyle::Waits});
    }
    for (const Impact::Remark& kept : impact.spared)
        diagram.add({kept.id, Text::tr("spared"), NodeStyle::New});
    for (const Impact::Remark& kept : impact.keptByProtection)
        diagram.add({kept.id, Text::tr("protected"), NodeStyle::New});
    for (const auto& [id, chain] : impact.broken) {
        diagram.add({id, Text::tr("would break"), NodeStyle::Endangered});
        diagram.connect({id, chain.back(), Text::tr("uses"), EdgeStyle::Endangered});
    }
    return diagram;
}

} // namespace unknot
