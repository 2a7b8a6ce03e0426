#pragma once

#include "core/model/evidence.h"
#include "core/model/waiting.h"

namespace unknot {

/// Ends a long judgement from outside: after a stop, the next question throws Cancelled.
class StoppableEvidence final : public Evidence {
public:
    StoppableEvidence(const Evidence& base, std::stop_token stop) : m_base(&base), m_stop(std::move(stop)) {}

    [[nodiscard]] QDateTime now() const override { return m_base->now(); }
    [[nodiscard]] Answer ask(const Question& question) const override {
        throwIfStopped(m_stop);
        return m_base->ask(question);
    }

private:
    const Evidence* m_base;
    std::stop_token m_stop;
};

} // namespace unknot
