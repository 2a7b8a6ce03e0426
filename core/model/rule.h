#pragma once

namespace unknot {

/// Grows whenever the same evidence could get another verdict, proof or plan. Each record states its own.
enum class RuleSet { V1 = 1, V2, V3, Current = V3 };

/// One thing that a proof checks. A report from before `since` is replayed without it: see Evidence::applies.
struct Rule {
    constexpr Rule(const char* stableName, RuleSet firstIn) : name(stableName), since(firstIn) {}

    const char* name; // For programs.
    RuleSet since;
};

} // namespace unknot
