#pragma once

namespace unknot {

/// Grows whenever the same evidence could get another verdict, proof or plan. Each record states its own.
enum class RuleSet { V1 = 1, V2, V3, V4, Current = V4 };

/// One thing that a proof checks, and the first rule set that had it.
struct Rule {
    constexpr Rule(const char* stableName, RuleSet firstIn) : name(stableName), since(firstIn) {}

    const char* name; // For programs.
    RuleSet since;
};

} // namespace unknot
