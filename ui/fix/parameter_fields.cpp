#include "ui/fix/parameter_fields.h"

namespace unknot {

ParameterFields::ParameterFields() {
    setLayout(row({m_row, m_submit, {}}));
    layout()->setContentsMargins({});
    connect(this, &ParameterFields::edited, this, [this] { m_submit->setEnabled(isEdited()); });
}

void ParameterFields::setRequest(const PlanRequest& request) {
    if (std::exchange(m_request, request).remedy != request.remedy) {
        clearLayout(m_row);
        m_fields.clear();
        m_flags.clear();
        for (const Parameter& parameter : request.remedy->parameters) {
            if (parameter.label.isEmpty())
                continue;
            if (parameter.form == Parameter::Form::Flag) {
                QCheckBox* box = m_flags[parameter.key] =
                    named(new QCheckBox(inertCaption(parameter.label)), "parameter-" + parameter.key, parameter.help);
                box->setToolTip(inertToolTip(parameter.help));
                m_row->addWidget(box);
                connect(box, &QCheckBox::clicked, this, [this] { Q_EMIT submitted(typed()); });
                continue;
            }
            QLineEdit* field = m_fields[parameter.key] = makeField("parameter-" + parameter.key, parameter.help);
            field->setPlaceholderText(Text::tr("default").translated()); // Its help does not fit.
            field->setToolTip(parameter.help.translated());
            QLabel* label = makeLabel("label-" + parameter.key, parameter.label);
            label->setWordWrap(false);
            m_row->addWidget(label);
            m_row->addWidget(field);
            connect(field, &QLineEdit::textEdited, this, &ParameterFields::edited);
            connect(field, &QLineEdit::returnPressed, m_submit, &QPushButton::click);
        }
    }
    for (const auto& [key, field] : m_fields.asKeyValueRange())
        field->setText(request.argument(key));
    for (const auto& [key, box] : m_flags.asKeyValueRange())
        box->setChecked(!request.argument(key).isEmpty());
    m_submit->setEnabled(false);
}

PlanRequest ParameterFields::typed() const {
    PlanRequest request = m_request;
    for (const auto& [key, field] : m_fields.asKeyValueRange())
        if (field->text().trimmed() != request.argument(key))
            request.arguments[key] = {field->text().trimmed()};
    for (const auto& [key, box] : m_flags.asKeyValueRange())
        if (box->isChecked() == request.argument(key).isEmpty())
            request.arguments[key] = box->isChecked() ? QStringList{"true"} : QStringList();
    return request;
}

} // namespace unknot
