#pragma once

#include "ui/common/banner.h"
#include "ui/common/sentence_tree.h"
#include "ui/fix/replica_widgets.h"
#include "ui/session/source.h"

#include <QCheckBox>

namespace unknot {

/// Confirming means accepting each warning, and typing the target's name with the cluster's name in view.
class ConfirmPage : public QWidget {
    Q_OBJECT
public:
    explicit ConfirmPage(const Source* source);

    void showPlan(const Plan& plan);
    void forgetReason();
    /// Its button works only while this holds, and all is accepted and typed.
    void allow(bool isAllowed);
    /// What the user gave, for this plan's digest.
    [[nodiscard]] Confirmation confirmation() const;

Q_SIGNALS:
    void changed();
    void submitted();

private:
    [[nodiscard]] bool isComplete() const;
    void showCost();
    void showReplicas(const std::optional<ReplicaReport>& report);

    const Source* m_source;
    std::optional<ConfirmationForm> m_form;
    PillRow* m_cluster = new PillRow("confirmCluster", Text::tr("Cluster and namespace"));
    QLabel* m_summary = makeLabel("confirmSummary", {}, Emphasis::Headline);
    SentenceTree* m_writes = new SentenceTree("confirmWrites", Text::tr("What will be written"));
    Banner* m_onData = new Banner("confirmData");
    QWidget* m_checks = nullptr;
    SentenceTree* m_notes = new SentenceTree("confirmNotes", Text::tr("Good to know"));
    Banner* m_replicas = new Banner("confirmReplicas");
    MemberTable* m_members = new MemberTable("confirmMembers");
    CommandList* m_check = new CommandList("confirmCheck");
    QCheckBox* m_unknownAccepted = named(new QCheckBox(inertCaption(Text::tr("Go ahead without the replicas' answer"))),
                                         "accept-replicas-unknown", {});
    QBoxLayout* m_warnings = column({});
    std::map<QString, QCheckBox*> m_boxes;
    QLineEdit* m_reason = makeField("reason", Text::tr("Reason or ticket, for the audit trail (optional)"));
    QLabel* m_prompt = makeLabel("prompt", {}, Emphasis::Strong);
    QLineEdit* m_typed = named(new QLineEdit, "typedName", Text::tr("The name to type"));
    QPushButton* m_confirm = makeButton("confirm", {}, [this] { Q_EMIT submitted(); });
};

} // namespace unknot
