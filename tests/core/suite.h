#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>
#include <vector>

namespace unknot {

/// Each test class adds itself: `const Suite<KindTests> kindTests;`.
inline std::vector<std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::vector<std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

template <class Tests>
struct Suite {
    Suite() noexcept {
        suites().push_back([] { return std::make_unique<Tests>(); });
    }
};

} // namespace unknot
