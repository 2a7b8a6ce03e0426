#include "core/rules/waits/wait.h"

#include "core/model/shell.h"

namespace unknot {

namespace {
constexpr Rule waitsFor = "waits-for";
} // namespace

QString byHand(const QStringList& words) {
    return "`kubectl " + shellCommand(words) + "`.";
}

QString byHand(const QString& verb, const ObjectId& object, const QStringList& rest) {
    return byHand(QStringList{verb} + argumentsFor(object) + rest);
}

Wait Wait::notRead(const Resource& resource, const Gap& gap, std::vector<ObjectId> via) {
    const Link link = Link::notRead(waitsFor, resource, gap);
    return {.statement = link.statement,
            .cause = Cause::Unknown,
            .via = std::move(via),
            .advice = link.advice,
            .unread = UnreadKind{resource.kind, {}, gap}};
}

std::vector<ObjectId> Wait::objects() const {
    std::vector<ObjectId> all = via;
    if (next)
        all.push_back(next->id);
    return all;
}

Link Wait::proof() const {
    Link link = cause == Cause::Unknown ? Link::unknown(waitsFor, statement) : Link::fails(waitsFor, statement);
    link.unread = unread.has_value();
    link.role = Link::Role::Cause;
    for (const Text& quote : quotes)
        link.children.push_back(Link::fails("quoted", quote).on(waiter.id));
    if (seen)
        return std::move(link).on(seen->object, seen->field, seen->value);
    const std::vector<ObjectId> all = objects();
    return std::move(link).on(all.empty() ? waiter.id : all.back());
}

Text retainAgain(const Volume& volume) {
    return Text::tr("If its data is still needed, run this at once: %1")
        .with(byHand("patch", volume.id, {"-p", R"({"spec":{"persistentVolumeReclaimPolicy":"Retain"}})"}));
}

} // namespace unknot
