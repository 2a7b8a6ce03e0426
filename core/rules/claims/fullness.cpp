#include "core/rules/claims/fullness.h"

namespace unknot {

namespace {

Text whyUnknown(const Fullness& fullness) {
    if (fullness.claim->isUnbound())
        return Text::tr("it has no volume");
    if (fullness.volume != nullptr && !canReportUsage(*fullness.volume))
        return Text::tr("the kubelet does not measure hostPath or block volumes");
    if (fullness.gap)
        return fullness.gap->cause;
    return Text::tr("no running pod mounts it, or its driver does not report usage");
}

} // namespace

Fullness Fullness::of(const Evidence& evidence, const Claim& claim) {
    Fullness fullness{&claim};
    if (claim.isUnbound())
        return fullness;
    fullness.volume = evidence.find<Volume>({}, claim.volumeName).object;
    if (fullness.volume != nullptr && !canReportUsage(*fullness.volume))
        return fullness;
    Answer answer = evidence.ask(GetUsage{claim});
    fullness.gap = std::move(answer.gap);
    if (answer.facts.isEmpty())
        return fullness;
    const Usage usage = Usage::fromJson(answer.facts);
    // A figure from before the claim grew says nothing of it now.
    if (usage.at >= parseTimestamp(claim.size.valueOr({}).since)) {
        fullness.usage = usage;
        fullness.age = ageAt(usage.at, evidence.now());
    }
    return fullness;
}

bool Fullness::sharesItsDisk() const {
    return usage && volume != nullptr && usage->capacityBytes > 1.2 * volume->bytes();
}

std::optional<Duration> Fullness::timeLeft() const {
    constexpr double aYear = 365 * 86'400;
    if (!usage || !isCurrent() || usage->availableBytes <= 0)
        return std::nullopt;
    const double rate = usage->bytesPerSecond.value_or(0);
    if (rate <= 0 || usage->availableBytes / rate > aYear)
        return std::nullopt;
    return std::chrono::seconds(std::llround(usage->availableBytes / rate));
}

QString Fullness::percentage() const {
    return usage ? QString::number(std::floor(100 * std::clamp(usage->share(), 0.0, 1.0))) + '%' : QString();
}

Text Fullness::inWords() const {
    if (!usage)
        return Text::tr("It is unknown how full claim %1 is: %2").with(claim->name(), whyUnknown(*this));
    const auto count = [](double number) { return QString::number(number, 'f', 0); };
    const Text used =
        lacksInodes() ? Text::tr("%1 of its %2 inodes").with(count(usage->usedInodes), count(usage->inodes))
                      : Text::tr("%1 of %2")
                            .with(sizeInWords(usage->usedBytes), sizeInWords(usage->usedBytes + usage->availableBytes));
    std::vector<Text> sentences{isCurrent()
                                    ? Text::tr("Claim %1 is %2 full (%3)").with(claim->name(), percentage(), used)
                                    : Text::tr("Claim %1 was %2 full (%3) when it was last measured, %4 ago")
                                          .with(claim->name(), percentage(), used, roughly(age))};
    if (sharesItsDisk())
        sentences.push_back(Text::tr("That is the whole file system, of which the volume is only a part"));
    if (const auto left = timeLeft())
        sentences.push_back(Text::tr("At its present rate it will be full in %1").with(roughly(*left)));
    return Text::join(sentences, ". ");
}

} // namespace unknot
