#include "ui/session/options_panel.h"

#include "core/sources/kube/usage_reader.h"
#include "ui/common/card.h"

#include <QFormLayout>
#include <QRegularExpression>

namespace unknot {

namespace {

QCheckBox* makeSwitch(const QString& objectName, const Text& caption, bool on) {
    auto* box = named(new QCheckBox(inertCaption(caption)), objectName, caption);
    box->setChecked(on);
    return box;
}

} // namespace

OptionsPanel::OptionsPanel(Source* source)
    : m_source(source), m_extended(makeSwitch("extended", Text::tr("Extended rules"), source->rules().isExtended())),
      m_exemption(makeSwitch("exemption", Text::tr("Do not wait for the Pending claims of stuck pods"),
                             !source->rules().exemptionDisabled)),
      m_rebinding(makeSwitch("rebinding", Text::tr("Free old volumes (deprecated)"), source->rules().allowRebinding)),
      m_probes(makeSwitch("probes", Text::tr("Ask the other replicas"), !source->rules().noProbes)),
      m_production(makeSwitch("production", Text::tr("Production"), false)),
      m_secondSigner(makeSwitch("secondSigner", Text::tr("Demand a second signer"), false)),
      m_readOnly(makeSwitch("readOnly", Text::tr("Read-only"), false)) {
    setObjectName("options");
    m_selector->setText(source->rules().selector.toString());
    m_timeout->setText(formatDuration(source->rules().unbindAfter));
    m_override->setText(source->rules().multiNodeOverride);
    m_namespaces->setText(source->settings().namespaces.join(' '));
    m_namespaces->setEnabled(source->launch().namespaces.isEmpty());
    m_prometheus->setText(source->settings().prometheus);
    m_moverImage->setText(source->settings().moverImage);
    m_readOnly->setEnabled(!source->launch().readOnly);
    showSettings();

    auto* fields = new QFormLayout;
    fields->addRow(inertCaption(Text::tr("Selector")), m_selector);
    fields->addRow(inertCaption(Text::tr("Report as stuck after")), m_timeout);
    fields->addRow(inertCaption(Text::tr("Allow during an outage of several nodes")), m_override);
    fields->addRow(inertCaption(Text::tr("Disk usage from")), m_prometheus);
    fields->addRow(inertCaption(Text::tr("Mover image")), m_moverImage);
    for (QLineEdit* field : {m_prometheus, m_moverImage})
        fields->setRowVisible(field, source->cluster() != nullptr);
    QWidget* ofContext = panel(column({m_production, m_secondSigner, m_readOnly, m_namespaces}));
    QBoxLayout* columns =
        row({{fields, 2}, {column({m_extended, m_exemption, m_rebinding, m_probes}), 1}, {ofContext, 1}});
    columns->setSpacing(spacing::large);
    fields->setSpacing(spacing::small);
    setLayout(column({card(column({columns, m_problem}), spacing::large)}));
    layout()->setContentsMargins({});
    ofContext->setVisible(source->cluster() != nullptr);
    for (QLineEdit* field : {m_selector, m_timeout, m_override})
        connect(field, &QLineEdit::textEdited, this, &OptionsPanel::commitRules);
    for (QCheckBox* box : {m_extended, m_exemption, m_rebinding, m_probes})
        connect(box, &QCheckBox::toggled, this, &OptionsPanel::commitRules);
    connect(m_production, &QCheckBox::clicked, this, [this](bool on) {
        commitSetting([on](ContextSettings& each) {
            each.production = on;
            each.secondSigner = each.secondSigner && on;
        });
    });
    connect(m_secondSigner, &QCheckBox::clicked, this,
            [this](bool on) { commitSetting([on](ContextSettings& each) { each.secondSigner = on; }); });
    connect(m_readOnly, &QCheckBox::clicked, this,
            [this](bool on) { commitSetting([on](ContextSettings& each) { each.readOnly = on; }); });
    connect(m_namespaces, &QLineEdit::editingFinished, this, [this] {
        static const QRegularExpression separator(R"([\s,]+)");
        commitSetting([this](ContextSettings& each) {
            each.namespaces = m_namespaces->text().split(separator, Qt::SkipEmptyParts);
        });
    });
    connect(m_prometheus, &QLineEdit::editingFinished, this, [this] {
        commitSetting([this](ContextSettings& each) {
            each.prometheus = m_prometheus->text().trimmed();
            if (!each.prometheus.isEmpty())
                proxyPathOf(each.prometheus);
        });
    });
    connect(m_moverImage, &QLineEdit::editingFinished, this, [this] {
        commitSetting([this](ContextSettings& each) { each.moverImage = m_moverImage->text().trimmed(); });
    });
    connect(source, &Source::rulesChanged, this, [this] {
        if (m_source->rules().multiNodeOverride != m_override->text().trimmed())
            m_override->setText(m_source->rules().multiNodeOverride);
    });
}

void OptionsPanel::commitSetting(const std::function<void(ContextSettings&)>& change) {
    try {
        m_source->changeSettings(change);
        m_problem->hide();
    } catch (const Error& error) {
        m_problem->report(Tone::Bad, error.message());
    }
    showSettings();
}

void OptionsPanel::showSettings() {
    m_production->setChecked(m_source->isProduction());
    m_secondSigner->setChecked(m_source->settings().secondSigner);
    m_secondSigner->setEnabled(m_source->isProduction());
    m_readOnly->setChecked(m_source->cluster() && m_source->cluster()->isReadOnly());
}

void OptionsPanel::commitRules() {
    try {
        RuleOptions rules = m_source->rules();
        rules.selector = Selector::parse(m_selector->text());
        rules.unbindAfter = parseDuration(m_timeout->text().trimmed());
        rules.multiNodeOverride = m_override->text().trimmed();
        rules.rules = m_extended->isChecked() ? Rules::Extended : Rules::Standard;
        rules.exemptionDisabled = !m_exemption->isChecked();
        rules.allowRebinding = m_rebinding->isChecked();
        rules.noProbes = !m_probes->isChecked();
        m_source->setRules(rules);
        m_problem->hide();
    } catch (const Error& error) {
        m_problem->say(Tone::Bad, error.message());
    }
}

} // namespace unknot
