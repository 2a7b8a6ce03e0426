#include "core/library/unknot/explain.h"
#include "core/reports/render/json.h"
#include "core/reports/render/plain_text.h"
#include "core/sources/dumps/dump.h"
#include "core/views/findings/root_cause.h"

namespace unknot {

Explanation explainPod(const std::vector<std::string>& dumpPaths, const std::string& podNamespace,
                       const std::string& podName) {
    QStringList paths;
    for (const std::string& path : dumpPaths)
        paths << QString::fromStdString(path);
    const auto [snapshot, problems] = readDump(paths);
    QString skipped;
    for (const Text& problem : problems)
        skipped += printable(problem) + '\n';
    const Diagnosis diagnosis = explain(
        snapshot, snapshot.require<Pod>(QString::fromStdString(podNamespace), QString::fromStdString(podName)), {});
    return {nameOf(diagnosis.proof.verdict).toStdString(),
            (skipped + toPlainText(diagnosis, offersFor(snapshot, diagnosis, {}))).toStdString(),
            compactJson(toJson(diagnosis)).toStdString()};
}

} // namespace unknot
