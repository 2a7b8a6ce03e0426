#include "core/model/decoder.h"
#include "core/reports/records/plan_document.h"
#include "core/reports/records/report.h"
#include "core/reports/records/verification.h"
#include "core/reports/render/story.h"
#include "core/sources/dumps/dump.h"
#include "core/sources/dumps/manifests.h"
#include "core/sources/kube/kubeconfig.h"
#include "core/views/findings/scan.h"
#include "core/views/findings/threshold.h"
#include "tests/fuzz/answers.h"
#include "tests/fuzz/storage_readers.h"

#include <QCoreApplication>
#include <QTemporaryFile>

namespace unknot {

namespace {

/// Some readers take a path.
QString asFile(const QByteArray& bytes) {
    static QTemporaryFile file;
    if (!file.open() || !file.resize(0) || file.write(bytes) != bytes.size() || !file.flush())
        qFatal("No scratch file");
    return file.fileName();
}

void readKubeconfig(const QByteArray& bytes) {
    // Resolving a context opens the files that it names, and random names must not be opened.
    const Kubeconfig config = Kubeconfig::load(asFile(bytes));
    if (!config.contexts().empty() && !bytes.contains("..") && !bytes.contains('/') && !bytes.contains('\\') &&
        !bytes.contains('\0'))
        (void)config.resolve({});
}

void readSelector(const QByteArray& bytes) {
    const QString spelled = Selector::parse(QString::fromUtf8(bytes)).toString();
    if (Selector::parse(spelled).toString() != spelled)
        qFatal("A selector does not read back");
}

void readDuration(const QByteArray& bytes) {
    const Duration duration = parseDuration(QString::fromUtf8(bytes));
    if (parseDuration(formatDuration(duration)) != duration)
        qFatal("A duration does not read back");
}

void readDumpAndScan(const QByteArray& bytes) {
    const Snapshot snapshot = readDump({asFile(bytes)}).snapshot;
    scan(snapshot, snapshot, {.options = {.rules = Rules::Extended}});
}

void readWatchLine(const QByteArray& bytes) {
    Decoder().watchEvent(bytes, resources::pods);
}

void readManifestText(const QByteArray& bytes) {
    parseManifests(bytes);
}

void readPlan(const QByteArray& bytes) {
    const PlanDocument plan = PlanDocument::parse(bytes, {});
    (void)plan.changesIn(PlanDocument::of(Plan{.request = plan.request}));
}

void readReport(const QByteArray& bytes) {
    const Report report = Report::parse(bytes, {});
    verify(report);
    markdownOfBlocks(tellReport(report.records, std::identity()));
}

void readAcceptedFindings(const QByteArray& bytes) {
    (void)AcceptedFindings::parse(QString::fromUtf8(bytes), {}).covers({}, resources::pods.kind);
}

} // namespace

} // namespace unknot

/// UNKNOT_FUZZ names the reader. Each may refuse its input with an Error, and must do nothing worse.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace unknot;
    static const auto reader = std::map<QString, void (*)(const QByteArray&)>{
        {"kubeconfig", readKubeconfig},  {"selector", readSelector},         {"duration", readDuration},
        {"dump", readDumpAndScan},       {"watch", readWatchLine},           {"plan", readPlan},
        {"report", readReport},          {"accepted", readAcceptedFindings}, {"answers", readAnswers},
        {"manifests", readManifestText}, {"release", readRelease},           {"usage", readUsage},
        {"history", readHistory}}.at(qEnvironmentVariable("UNKNOT_FUZZ"));
    try {
        reader(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
