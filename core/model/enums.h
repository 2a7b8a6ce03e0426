#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace unknot {

// An enumeration that is stored has a `nameOf` with an exhaustive switch, which is empty past the last value.

template <class Enum>
std::vector<Enum> allValuesOf() {
    std::vector<Enum> values;
    while (!nameOf(static_cast<Enum>(values.size())).isEmpty())
        values.push_back(static_cast<Enum>(values.size()));
    return values;
}

template <class Enum>
std::optional<Enum> valueNamed(const QString& name) {
    for (int number = 0;; ++number) {
        const QString known = nameOf(static_cast<Enum>(number));
        if (known.isEmpty())
            return std::nullopt;
        if (known == name)
            return static_cast<Enum>(number);
    }
}

/// For std::visit, which then does not compile unless every alternative has its case.
template <class... Cases>
struct Visitor : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Visitor(Cases...) -> Visitor<Cases...>;

} // namespace unknot
