#include "ui/session/options_panel.h"

#include <QFormLayout>
#include <QRegularExpression>

namespace unknot {

OptionsPanel::OptionsPanel(Source* source)
    : m_source(source), m_extended(makeSwitch("extended", Text::tr("Extended rules"), source->rules().isExtended())),
      m_exemption(makeSwitch("exemption", Text::tr("Exempt claims that cannot bind first"),
                             !source->rules().exemptionDisabled)),
      m_rebinding(makeSwitch("rebinding", Text::tr("Free old volumes (deprecated)"), source->rules().allowRebinding)),
      m_production(makeSwitch("production", Text::tr("Production"), source->isProduction())),
      m_readOnly(makeSwitch("readOnly", Text::tr("Read-only"), source->cluster() && source->cluster()->isReadOnly())) {
    setObjectName("options");
    m_selector->setText(source->rules().selector.toString());
    m_timeout->setText(formatDuration(source->rules().unbindAfter));
    m_override->setText(source->rules().multiNodeOverride);
    m_namespaces->setText(Settings().marksOf(source->name()).namespaces.join(' '));
    m_namespaces->setEnabled(source->launch().namespaces.isEmpty());
    m_readOnly->setEnabled(!source->launch().readOnly);

    auto* fields = new QFormLayout;
    fields->addRow(inertCaption(Text::tr("Selector")), m_selector);
    fields->addRow(inertCaption(Text::tr("Unbind after")), m_timeout);
    fields->addRow(inertCaption(Text::tr("Override Gate 2")), m_override);
    QWidget* marks = panel(column({m_production, m_readOnly, m_namespaces}));
    setLayout(column({row({{fields, 2}, {column({m_extended, m_exemption, m_rebinding}), 1}, {marks, 1}}), m_problem}));
    layout()->setContentsMargins({});
    marks->setVisible(source->cluster() != nullptr);
    for (QLineEdit* field : {m_selector, m_timeout, m_override})
        connect(field, &QLineEdit::textEdited, this, &OptionsPanel::commit);
    connect(m_namespaces, &QLineEdit::editingFinished, this, &OptionsPanel::commit);
}

QCheckBox* OptionsPanel::makeSwitch(const QString& objectName, const Text& caption, bool on) {
    auto* box = named(new QCheckBox(inertCaption(caption)), objectName, caption);
    box->setChecked(on);
    connect(box, &QCheckBox::toggled, this, &OptionsPanel::commit);
    return box;
}

void OptionsPanel::commit() {
    try {
        if (m_source->cluster()) // The --read-only flag must not become a mark.
            m_source->setMarks(
                {m_production->isChecked(),
                 m_readOnly->isEnabled() ? m_readOnly->isChecked() : Settings().marksOf(m_source->name()).readOnly,
                 m_namespaces->text().split(QRegularExpression(R"([\s,]+)"), Qt::SkipEmptyParts)});
        RuleOptions rules = m_source->rules();
        rules.selector = Selector::parse(m_selector->text());
        rules.unbindAfter = parseDuration(m_timeout->text().trimmed());
        rules.multiNodeOverride = m_override->text().trimmed();
        rules.rules = m_extended->isChecked() ? Rules::Extended : Rules::Standard;
        rules.exemptionDisabled = !m_exemption->isChecked();
        rules.allowRebinding = m_rebinding->isChecked();
        m_source->setRules(rules);
        m_problem->hide();
    } catch (const Error& error) {
        m_problem->say(Tone::Bad, error.message());
    }
}

} // namespace unknot
