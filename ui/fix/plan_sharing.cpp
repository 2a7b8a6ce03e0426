#include "ui/fix/plan_sharing.h"

#include "core/apply/second_signer.h"
#include "core/fixes/plans/remedy.h"
#include "core/model/files.h"
#include "core/reports/render/json.h"
#include "ui/audit/signing_dialog.h"
#include "ui/common/file_dialogs.h"

#include <QFileInfo>

namespace unknot {

SharedPreview SharedPreview::of(Preview made, const SavedPlanPtr& file, const QString& context,
                                const std::stop_token& stop) {
    SharedPreview shared{std::make_shared<const Preview>(std::move(made)), file};
    const auto* plan = std::get_if<Plan>(&shared.preview->result);
    if (plan == nullptr)
        return shared;
    shared.document = PlanDocument::of(*plan);
    if (file)
        shared.changes = shared.document.takeOverFrom(file->document);
    if (!context.isEmpty())
        shared.lackOfSignature = unknot::lackOfSignature(shared.document, context, stop);
    return shared;
}

PlanSharing::PlanSharing() {
    setLayout(column({m_review, m_saved}));
    layout()->setContentsMargins({});
    hide();
}

void PlanSharing::setPreview(const std::shared_ptr<const SharedPreview>& shared) {
    if (std::exchange(m_shared, shared) == shared)
        return;
    const bool isUnderReview = shared && shared->saved && std::holds_alternative<Plan>(shared->preview->result);
    m_saved->hide();
    m_review->hide();
    setVisible(isUnderReview);
    if (!isUnderReview)
        return;
    const QString name = QFileInfo(shared->saved->path).fileName();
    if (!shared->changes.empty())
        return m_review->say(
            Tone::Warning,
            Text::tr("This plan differs from the one in %1, so that file's signatures do not apply to it: %2.")
                .with(name, Text::join(shared->changes, "; ")));
    m_review->say(
        Tone::Info,
        Text::join({Text::tr("This is the plan in %1, checked against the cluster again just now.").with(name),
                    shared->saved->verification.describeSigners()},
                   " "));
}

void PlanSharing::save(bool signs) {
    const QString key = signs ? signingKeyOfUser() : QString();
    const PlanRequest& request = m_shared->document.request;
    const auto write = [shared = m_shared, key](const QString& path, const std::stop_token& stop) {
        // Others' signatures stay only if they are of this very digest.
        const PlanDocument& plan = shared->document;
        const Signatures kept =
            plan.signatures.digest == plan.digest ? plan.signatures : Signatures{.digest = plan.digest};
        QJsonObject json = toJson(*shared->preview);
        if (!kept.armoured.isEmpty())
            json["signatures"] = QJsonArray::fromStringList(kept.armoured);
        writeJsonFile(path, key.isEmpty() ? json : withSignature(json, kept, key, stop));
        return (key.isEmpty() ? Text::tr("Saved %1.") : Text::tr("Signed and saved %1.")).with(path);
    };
    askForFileToSave(this, "plan-" + request.remedy->name + '-' + request.target(), {"JSON (*.json)"},
                     [this, write](const QString& path) {
                         show();
                         m_saving.start([=](const std::stop_token& stop) { return write(path, stop); },
                                        [this](const Text& done) { m_saved->say(Tone::Info, done); },
                                        m_saved->reporter());
                     });
}

} // namespace unknot
