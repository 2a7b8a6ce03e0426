#pragma once

#include "core/fixes/plans/remedy.h"
#include "ui/common/widgets.h"

#include <QCheckBox>

namespace unknot {

/// The arguments of a request that the user may type, such as a size.
class ParameterFields : public QWidget {
    Q_OBJECT
public:
    ParameterFields();

    void setRequest(const PlanRequest& request);
    [[nodiscard]] bool hasFields() const { return !m_fields.isEmpty(); }
    /// A field then shows something else than what was previewed.
    [[nodiscard]] bool isEdited() const { return typed().arguments != m_request.arguments; }

Q_SIGNALS:
    void edited();
    void submitted(const unknot::PlanRequest& request);

private:
    [[nodiscard]] PlanRequest typed() const;

    PlanRequest m_request;
    QMap<QString, QLineEdit*> m_fields; // By their keys.
    QMap<QString, QCheckBox*> m_flags;
    QBoxLayout* m_row = row({});
    QPushButton* m_submit =
        makeButton("previewTyped", Text::tr("Update preview"), [this] { Q_EMIT submitted(typed()); });
};

} // namespace unknot
