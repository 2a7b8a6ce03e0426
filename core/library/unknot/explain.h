#pragma once

// Unknot's only public header. It needs no Qt, and later releases only add to it.

#include <string>
#include <vector>

#ifdef _WIN32
#define UNKNOT_EXPORT
#else
#define UNKNOT_EXPORT __attribute__((visibility("default")))
#endif

namespace unknot {

struct Explanation {
    std::string verdict; // As unknotctl spells it.
    std::string text;    // The diagnosis and its proof, for people.
    std::string json;    // What `unknotctl explain -o json` prints.
};

/// Judges a pod in dumps under the standard rules. All strings are UTF-8. Throws std::runtime_error with the cause.
UNKNOT_EXPORT Explanation explainPod(const std::vector<std::string>& dumpPaths, const std::string& podNamespace,
                                     const std::string& podName);

} // namespace unknot
